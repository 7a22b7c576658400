import { randomUUID } from 'node:crypto';
import {
  Board,
  createGame,
  decide,
  RULES_VERSION,
  type Chance,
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
import { asLogged } from '../../log/logged-event.js';
import { commitmentTo, newSeed } from '../../log/seeds.js';
import { EMPTY_LOG, sizeWith, type LogSize } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import type { GameClub } from '../../projections/game-club.js';
import { HistoryProjector } from '../../projections/project.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { REMATCHES } from './games.repository.js';
import type { Invitee } from './invitees.js';
import { refused } from './problems.js';
import { StoredSeeds } from './stored-seeds.js';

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
  invited?: readonly Invitee[];
  /** Stops the writing of a long log. */
  signal?: AbortSignal;
}

/** What a new game has to do with other games. */
export interface Ties {
  /** It is the rematch of this game, and has its bots. */
  previous?: { state: GameState; attempt: number; invited: readonly Invitee[] };
  /** The members are seated, in their order. */
  club?: GameClub | null;
  /** The member who asked for it. Its tokens die when that member is forgotten. */
  memberId?: string | null;
}

function withPlayers(
  lobby: Outcome,
  board: Board,
  chance: Chance | null,
  players: readonly Omit<Join, 'type'>[],
): Outcome {
  return players.reduce(({ state, events }: Outcome, player): Outcome => {
    const joined = decide(state, { type: 'join', ...player }, { board, actor: 'host', at: state.at, chance });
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
  const options = {
    ...given.options,
    advice: adviceToLog(given.options, club?.rated),
    // Its members must have the time to add entropy.
    startsWhenFull: club?.rated ? (false as const) : undefined,
  };
  const created = createGame({ ...given, options, id: randomUUID(), edition: board.edition, seedCommitment });
  const members = [...(club?.members.keys() ?? [])].map((name) => ({ name }));
  const bots = (previous?.state.players ?? []).flatMap(({ name, bot }) => (bot ? [{ name, bot }] : []));
  const { state, events: unhashed } = withPlayers(created, board, seed === null ? null : new StoredSeeds(seed), [
    ...members,
    ...bots,
  ]);
  const events = chain<GameEvent>('', unhashed);
  const writes: Write[] = previous
    ? [{ table: REMATCHES, put: [{ previous: previous.state.id, attempt: previous.attempt }] }]
    : [];
  // A table that is full from the start has been paid its starting cash.
  if (state.status !== 'lobby') writes.push(...new HistoryProjector().take(asLogged(events)));
  const size = sizeWith(EMPTY_LOG, unhashed);
  return {
    state,
    board,
    seed,
    club,
    memberId,
    previous: previous?.state.id,
    invited: previous?.invited,
    events,
    size,
    writes,
  };
}
