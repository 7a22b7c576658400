// G7: nobody gains or loses by the moment at which the minutes or the host end a server game.
import { clockCommand, decide, fold, sameValue, standings, stateWith } from '../domain/index.js';
import type { Actor, Chance, Command, Game, GameState, Outcome, QuestionKind, Standing } from '../domain/index.js';
import { brokenInvariant } from './invariants.js';

/** These open or close a turn, and nothing has set them off. */
const NOT_PENDING: readonly QuestionKind[] = ['direct', 'roll', 'end-turn'];
/** Far more than the limit on effects leaves room for. */
const MOST_ANSWERS = 5_000;

/** Whether an offer, a vote, a choice or a debt is open. */
export function isPending({ awaiting }: GameState): boolean {
  return awaiting !== null && !NOT_PENDING.includes(awaiting.kind);
}

function sent({ state, board }: Game, actor: Actor, command: Command | null, chance: Chance): Outcome {
  const decision = command && decide(state, command, { board, actor, at: state.at, chance });
  if (decision && 'events' in decision) return decision;
  throw new Error(`${JSON.stringify(command)} from ${actor} is not accepted at version ${state.version}`);
}

/** S6: the director's last lap sets the winding-up off. */
function isWindingUpDue({ state: { status, syndicate }, board }: Game): boolean {
  return status === 'playing' && syndicate !== null && syndicate.laps >= board.edition.syndicate.laps;
}

/** The game at the end of the director's turn, whose answer winds the syndicate up. */
function atDirectorsEnd(state: GameState): GameState {
  const seat = state.syndicate?.director ?? 0;
  const awaiting = { kind: 'end-turn', seat, piece: seat, deadline: null } as const;
  return stateWith(state, { turnSeat: seat, awaiting, steps: [{ type: 'end-turn', seat }] });
}

/** The clock's answer to the open question, without any turn that it begins. */
function answered({ state, board }: Game, chance: Chance): GameState {
  const overdue = {
    board,
    state: stateWith(state, { awaiting: state.awaiting && { ...state.awaiting, deadline: state.at } }),
  };
  const { events, state: next } = sent(overdue, 'clock', clockCommand(overdue, state.at), chance);
  const nextTurn = events.findIndex(({ type }) => type === 'turn-started' || type === 'turn-missed');
  return nextTurn < 0 ? next : { ...fold(state, events.slice(0, nextTurn)), awaiting: null };
}

/** Ordinary commands from the clock, in a game whose minutes and rounds never run out. */
function standingsByClock({ state: open, board }: Game, chance: Chance): Standing[] {
  let state: GameState = { ...open, endsAt: null, setup: { ...open.setup, end: { minutes: null, rounds: null } } };
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    if (isPending(state)) state = answered({ state, board }, chance);
    else if (isWindingUpDue({ state, board })) state = answered({ state: atDirectorsEnd(state), board }, chance);
    else return standings({ state, board });
  }
  throw new Error(`the clock's answers do not end, from version ${open.version}`);
}

function inShort(table: Standing[]): string {
  return table.map(({ wealth, out }) => (out ? 'out' : wealth)).join(', ');
}

/**
 * Tries both endings on an unpaused game, and says how one differs from the clock answering until nothing is pending,
 * or gives null. Versions 1 and 2 of the rules do not keep this.
 */
export function unfairEnding(game: Game, chance: Chance): string | null {
  const { state, board } = game;
  if (!isPending(state) && !isWindingUpDue(game)) return null;
  const expected = standingsByClock(game, chance);
  const endable = { board, state: stateWith(state, { setup: { ...state.setup, hostControls: true } }) };
  const endings = {
    'time-up': sent({ board, state: stateWith(state, { endsAt: state.at }) }, 'clock', { type: 'time-up' }, chance),
    finish: sent(endable, 'host', { type: 'finish' }, chance),
  };
  for (const [how, { state: ended }] of Object.entries(endings)) {
    const broken = brokenInvariant({ board, state: ended }, state);
    if (broken) throw new Error(`${broken}, after ${how} at version ${state.version}`);
    const found = standings({ board, state: ended });
    if (sameValue(found, expected)) continue;
    return `${how} at an open ${state.awaiting?.kind} gives ${inShort(found)}, and the clock's answers ${inShort(expected)}`;
  }
  return null;
}
