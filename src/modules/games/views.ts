import {
  allowsAdvice,
  bondsOf,
  cashOf,
  depositOf,
  fortuneOf,
  isAway,
  isPaused,
  playerAt,
  plotsOf,
  seatHolder,
  sharesOf,
  standInFor,
  standings,
  timeBankOf,
  type Awaiting,
  type BotKind,
  type Ending,
  type Game,
  type GameState,
  type Language,
  type Origin,
  type Proposal,
  type Purse,
  type Setup,
  type Standing,
  type Status,
  type Syndicate,
} from '../../domain/index.js';
import { memberAt } from '../../projections/game-club.js';
import { promptFor } from '../../wording/index.js';
import { stillExpected, type Expected, type Invitee } from './invitees.js';
import { shownName, withNames, type GameToShow } from './shown-names.js';

/** What a player or the syndicate has. `built` and `mortgaged` are among the `deeds`. */
export interface HoldingsView {
  cash: number;
  deposit: number;
  /** The sum owed on notes. */
  note: number;
  deeds: number[];
  built: number[];
  mortgaged: number[];
  shares: string[];
  bonds: number[];
}

export interface PlayerView extends HoldingsView {
  seat: number;
  name: string;
  member: string | null;
  forgotten: boolean;
  bot: BotKind | null;
  standIn: BotKind | null;
  away: boolean;
  /** Only on a screen. */
  online?: boolean;
  timeLeft: number | null;
  timeRunsOutAt: string | null;
  square: number;
  car: boolean;
  laps: number;
  jailTurns: number;
  missedTurns: number;
  keptTips: string[];
  out: boolean;
  wealth: number;
  rank: number;
}

export interface SyndicateView extends Syndicate, HoldingsView {
  salary: number;
  wealth: number;
}

type ShownSetup = Pick<
  Setup,
  | 'name'
  | 'access'
  | 'chance'
  | 'edition'
  | 'end'
  | 'turnSeconds'
  | 'botPauseMs'
  | 'rules'
  | 'rulesVersion'
  | 'hostControls'
  | 'autoEndTurn'
>;

export interface GameView extends ShownSetup, Pick<GameState, 'lastDice' | 'lastCard'> {
  id: string;
  version: number;
  status: Status;
  paused: boolean;
  advice: boolean;
  round: number;
  turnSeat: number | null;
  awaiting: (Awaiting & { prompt: string }) | null;
  /** The id of the news card in force. */
  news: string | null;
  proposal: Proposal | null;
  syndicate: SyndicateView | null;
  players: PlayerView[];
  createdAt: string;
  startedAt: string | null;
  updatedAt: string;
  /** When the lobby is cancelled, or the minutes are up. */
  endsAt: string | null;
  endedAt: string | null;
  endReason: Ending['reason'] | null;
  seedCommitment: string | null;
  seed: string | null;
  origin: Origin | null;
  imported: boolean;
  club: string | null;
  season: string | null;
  rated: boolean;
  struck: boolean;
  rematch: string | null;
  seats: number | null;
  expected: Expected[];
}

/** What a game shows of the games before and after it. */
export interface Links {
  rematch?: string | null;
  invited?: readonly Invitee[];
}

function holdingsView(state: GameState, purse: Purse): HoldingsView {
  const plots = plotsOf(state, purse);
  return {
    cash: cashOf(state, purse),
    deposit: depositOf(state, purse),
    note: state.players.reduce((owed, { note }) => owed + (note?.debtor === purse ? note.amount : 0), 0),
    deeds: plots.map(({ square }) => square),
    built: plots.filter(({ builtBy }) => builtBy).map(({ square }) => square),
    mortgaged: plots.filter(({ mortgage }) => mortgage).map(({ square }) => square),
    shares: sharesOf(state, purse),
    bonds: bondsOf(state, purse),
  };
}

function playerView({ state, club }: GameToShow, { seat, out, wealth, rank }: Standing): PlayerView {
  const { name, bot, square, car, laps, jailTurns, missedTurns, keptTips } = playerAt(state, seat);
  const { cash, deposit, note, deeds, built, mortgaged, shares, bonds } = holdingsView(state, seatHolder(seat));
  const { timeLeft, timeRunsOutAt } = timeBankOf(state, seat);
  // prettier-ignore
  return {
    seat, name: shownName(club, name), member: memberAt(club, state, seat), bot, square, cash, deposit, car, note, laps, jailTurns, missedTurns, out, wealth, rank,
    deeds, built, mortgaged, shares, bonds, keptTips, standIn: standInFor(state, seat), away: isAway(state, seat),
    timeLeft, timeRunsOutAt, forgotten: club?.members.get(name)?.name === null,
  };
}

function syndicateView(game: Game): SyndicateView | null {
  const { state } = game;
  if (!state.syndicate) return null;
  const { wealth } = fortuneOf(game, 'syndicate');
  return Object.assign({}, state.syndicate, holdingsView(state, 'syndicate'), {
    salary: state.balances.salary,
    wealth,
  });
}

export function gameView(game: GameToShow, language: Language, { rematch = null, invited = [] }: Links = {}): GameView {
  const { state } = game;
  const { setup, ending, origin } = state;
  return {
    id: state.id,
    version: state.version,
    status: state.status,
    paused: isPaused(state),
    name: setup.name,
    round: state.round,
    turnSeat: state.turnSeat,
    awaiting:
      state.awaiting && Object.assign({}, state.awaiting, { prompt: promptFor(withNames(game), language) ?? '' }),
    news: state.news,
    lastDice: state.lastDice,
    lastCard: state.lastCard,
    proposal: state.proposal,
    syndicate: syndicateView(game),
    players: standings(game).map((standing) => playerView(game, standing)),
    access: setup.access,
    chance: setup.chance,
    edition: setup.edition,
    end: setup.end,
    turnSeconds: setup.turnSeconds,
    botPauseMs: setup.botPauseMs,
    rules: setup.rules,
    rulesVersion: setup.rulesVersion,
    hostControls: setup.hostControls,
    autoEndTurn: setup.autoEndTurn,
    advice: allowsAdvice(state, game.club?.rated),
    createdAt: state.createdAt,
    startedAt: state.startedAt,
    updatedAt: state.at,
    endsAt: ending ? null : state.endsAt,
    endedAt: ending?.at ?? null,
    endReason: ending?.reason ?? null,
    seedCommitment: state.seedCommitment,
    seed: state.seed,
    origin,
    imported: origin?.kind === 'import',
    club: game.club?.id ?? null,
    season: game.club?.season ?? null,
    rated: game.club?.rated ?? false,
    struck: game.club?.struck ?? false,
    rematch,
    seats: setup.seats ?? null,
    expected: stillExpected(state, invited),
  };
}
