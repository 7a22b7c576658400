import { oneOf } from '../bots/policy.js';
import { createGame, inTurnFrom, RULES_VERSION, seatHolder } from '../domain/index.js';
import type { Actor, Board, Command, GameEvent, GameState, HouseRules, Source } from '../domain/index.js';
import { hashOfEdition } from '../log/edition/read-edition.js';
import { commitmentTo } from '../log/seeds.js';
import { ByteLimits } from './byte-limits.js';
import { unfairEnding } from './fair-ending.js';
import { unfairness } from './fairness.js';
import { brokenInvariant } from './invariants.js';
import { POLICIES, type PolicyName } from './policies.js';
import { seededChance, seededRandom } from './seeded.js';
import { nextMoment, type Timing } from './timing.js';

const START = '2000-01-01T00:00:00.000Z';
/** Far more than the limits on effects and dealings leave room for. */
const MOST_COMMANDS_IN_A_TURN = 5_000;

/** All that decides a simulated game. */
export interface Table {
  seed: number;
  board: Board;
  /** In seat order: a policy's name, or that of a user's own bot. */
  players: readonly string[];
  rounds: number;
  rules?: Partial<HouseRules>;
  /** The newest, if absent. */
  rulesVersion?: number;
  /** The chance, before each command, that somebody resigns. */
  resignChance?: number;
  /** If absent, no time passes. */
  timing?: Timing;
}

/** A game so far. It keeps no log, since what outlives its command slows the garbage collector by a fifth of a game's time. */
export interface Progress {
  state: GameState;
  commands: number;
  /** What an older version of the rules let pass. In a version that forbids it, it fails the game. */
  unfair: string[];
}

/** The events of a command, or the game's first. */
export interface Played {
  events: readonly GameEvent[];
  /** By an event's version: where the effect is printed that began just before it. */
  sources: ReadonlyMap<number, Source>;
}

const NO_SOURCES = new Map<number, Source>();
const HASHES = new WeakMap<Board, string>();

function hashOf(board: Board): string {
  if (!HASHES.has(board)) HASHES.set(board, hashOfEdition(board.edition));
  return HASHES.get(board) as string;
}

/** Plays a game to its end in memory. Throws if a command is refused, an invariant is broken or a turn never ends. */
export function playGame(table: Table): Progress & { events: GameEvent[] } {
  const events: GameEvent[] = [];
  const moves = moveByMove(table, (played) => events.push(...played.events));
  for (;;) {
    const next = moves.next();
    if (next.done) return { ...next.value, events };
  }
}

/** Yields the game before each move. For a seat that has no policy, the next move must be passed in. */
export type Moves<Result = void> = Generator<Progress, Result, Command | undefined>;

/** The same, move by move. */
export function* moveByMove(table: Table, onPlayed?: (played: Played) => void): Moves<Progress> {
  const { seed, board, players, rounds, rules, rulesVersion = RULES_VERSION, resignChance = 0, timing } = table;
  const { minutes, turnSeconds = null, autoEndTurn } = timing ?? {};
  const options = { end: { rounds, minutes }, turnSeconds, autoEndTurn, hostControls: !!timing, rules, rulesVersion };
  const [editionHash, seedCommitment] = [hashOf(board), commitmentTo(String(seed))];
  const setting = { id: `simulation-${seed}`, at: START, edition: board.edition, editionHash, seedCommitment };
  const created = createGame({ ...setting, options });
  const played: Progress = { state: created.state, commands: 0, unfair: [] };
  const chance = seededChance(seed);
  const random = seededRandom(seed);
  const limits = new ByteLimits(created);
  let sources: Map<number, Source> | undefined;
  const onEffect = (source: Source, version: number): void => void (sources ??= new Map()).set(version, source);
  let at = START;
  let commandsInTurn = 0;

  function send(actor: Actor, command: Command): void {
    const before = played.state;
    const failure = (what: string): Error =>
      new Error(`${what}, after ${JSON.stringify(command)} from ${actor} at version ${before.version}`);
    const decision = limits.decide(before, command, { board, actor, at, chance, onEffect });
    if ('refusal' in decision) throw failure(`refused with ${decision.refusal.code}`);
    const { state, events } = decision;
    const broken = brokenInvariant({ state, board }, before);
    if (broken) throw failure(broken);
    const unfair = unfairness(board, before, events, state, RULES_VERSION);
    const forbidden = unfair && rulesVersion > 1 && unfairness(board, before, events, state);
    if (forbidden) throw failure(forbidden);
    if (unfair) played.unfair.push(unfair);
    const cutShort = timing && unfairEnding({ state, board }, chance);
    if (cutShort && rulesVersion >= 3) throw failure(cutShort);
    if (cutShort) played.unfair.push(cutShort);
    commandsInTurn = state.round === before.round && state.turnSeat === before.turnSeat ? commandsInTurn + 1 : 0;
    if (commandsInTurn > MOST_COMMANDS_IN_A_TURN) throw failure('the game is stuck: a turn does not end');
    played.state = state;
    played.commands += 1;
    onPlayed?.({ events, sources: sources ?? NO_SOURCES });
    sources = undefined;
  }

  onPlayed?.({ events: created.events, sources: NO_SOURCES });
  players.forEach((policy, index) => send('host', { type: 'join', name: `${policy} ${index + 1}` }));
  send('host', { type: 'start' });
  while (played.state.awaiting) {
    const given = yield played;
    const { state } = played;
    const question = played.state.awaiting;
    const moment = timing && nextMoment({ state, board }, timing, random);
    at = moment?.at ?? at;
    if (moment?.sent) send(...moment.sent);
    else if (random() < resignChance) send(seatHolder(oneOf(random, inTurnFrom(state, 1))), { type: 'resign' });
    else {
      const policy = POLICIES[players[question.seat - 1] as PolicyName];
      send(seatHolder(question.seat), given ?? policy({ state, board }, question, random));
    }
  }
  return played;
}
