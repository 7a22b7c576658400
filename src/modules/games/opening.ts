import { randomUUID } from 'node:crypto';
import {
  Board,
  createGame,
  decide,
  RULES_VERSION,
  type Game,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Join,
  type NewGame,
  type Outcome,
} from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { invalidField } from '../../http/problem.js';
import { chain } from '../../log/hash-chain.js';
import { commitmentTo, newSeed } from '../../log/seeds.js';
import { EMPTY_LOG, sizeWith, type LogSize } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import type { GameClub } from '../../projections/game-club.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { REMATCHES } from './games.repository.js';
import { refused } from './problems.js';

/** A whole log that is to become a game here: new, forked or imported. */
export interface Opening extends Game {
  events: readonly StoredEvent[];
  size: LogSize;
  /** What is stored beside the log: its ledger and snapshots, or its link to an earlier game. */
  writes: readonly Write[];
  seed: string | null;
  club?: GameClub | null;
  memberId?: Ties['memberId'];
  /** The id of the game that it is a rematch of. */
  previous?: string;
  /** Stops the writing of a long log. */
  signal?: AbortSignal;
}

/** What a new game has to do with other games. */
export interface Ties {
  /** It is the rematch of this game, and has its bots. */
  previous?: GameState;
  /** The members are seated, in their order. */
  club?: GameClub | null;
  /** The member who asked for it. Its tokens die when that member is forgotten. */
  memberId?: string | null;
}

function withPlayers(lobby: Outcome, board: Board, players: readonly Omit<Join, 'type'>[]): Outcome {
  return players.reduce(({ state, events }: Outcome, player): Outcome => {
    const joined = decide(state, { type: 'join', ...player }, { board, actor: 'host', at: state.at, chance: null });
    if ('refusal' in joined) throw refused(joined.refusal, { state, board });
    return { state: joined.state, events: [...events, ...joined.events] };
  }, lobby);
}

function checkOptions(options: GameOptions, { edition: { carPrice }, needs }: Board): void {
  if ((options.rules?.carBuyBack ?? 0) > carPrice) {
    throw invalidField('rules.carBuyBack', FIELD_TEXTS.atMostCarPrice(carPrice));
  }
  if (needs.table && options.chance !== 'table') throw invalidField('chance', FIELD_TEXTS.needsBanker);
  if ((options.rulesVersion ?? RULES_VERSION) < needs.rulesVersion) {
    throw invalidField('rulesVersion', FIELD_TEXTS.needsRules(needs.rulesVersion));
  }
}

/** A rated game always names it, so that its log can be audited alone. Any other names it only to turn it off. */
function adviceToLog({ advice }: GameOptions, rated = false): boolean | undefined {
  if (rated) return advice ?? false;
  return advice === false ? false : undefined;
}

/** The log of a new game, with those who are seated from the start. */
export function newLobby(
  board: Board,
  given: Pick<NewGame, 'at' | 'editionHash' | 'options' | 'eventLimit'>,
  { previous, club, memberId }: Ties,
): Opening {
  checkOptions(given.options, board);
  const seed = given.options.chance === 'table' ? null : newSeed();
  const seedCommitment = seed && commitmentTo(seed);
  const options = { ...given.options, advice: adviceToLog(given.options, club?.rated) };
  const created = createGame({ ...given, options, id: randomUUID(), edition: board.edition, seedCommitment });
  const members = [...(club?.members.keys() ?? [])].map((name) => ({ name }));
  const bots = (previous?.players ?? []).flatMap(({ name, bot }) => (bot ? [{ name, bot }] : []));
  const { state, events } = withPlayers(created, board, [...members, ...bots]);
  const writes = previous ? [{ table: REMATCHES, put: [{ previous: previous.id }] }] : [];
  const size = sizeWith(EMPTY_LOG, events);
  return {
    state,
    board,
    seed,
    club,
    memberId,
    previous: previous?.id,
    events: chain<GameEvent>('', events),
    size,
    writes,
  };
}
