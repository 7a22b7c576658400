import { isIn, MAX_PLAYERS, type GameState, type Player } from '../domain/index.js';
import { timeLeft } from '../domain/model/attendance.js';
import { MINUTE } from '../domain/model/time.js';

/** For a table game that nobody has set an end to. */
const ROUNDS_IF_UNKNOWN = 60;
/** Further ahead than this, nothing that a player does now is any different. */
const MOST_ROUNDS = 300;
/** The pace that is assumed at first, and how many turns of evidence it weighs. */
const USUAL_TURN_MS = 15_000;
const USUAL_PACE_WEIGHT = 4;

/** By the minutes that are left, at the pace so far. A pause or an outage takes none of them. */
function roundsByMinutes(state: GameState): number {
  const { setup, round, players, attendance } = state;
  const left = (attendance.paused ?? timeLeft(state, state.at)).game;
  if (setup.end.minutes === null || left === null) return Infinity;
  const turns = Math.max(0, round - 0.5) * players.length;
  const turnMs = (setup.end.minutes * MINUTE - left + USUAL_PACE_WEIGHT * USUAL_TURN_MS) / (turns + USUAL_PACE_WEIGHT);
  return left / turnMs / players.filter(isIn).length;
}

/** Whether the piece whose turn it is has yet to throw. */
export function isToThrow({ steps }: GameState): boolean {
  return steps.some(
    (step) =>
      step.type === 'roll' || (step.type === 'throw' && (step.purpose === 'move' || step.purpose === 'jail-escape')),
  );
}

/** How many more turns each of these players has, counting one that has yet to be thrown. */
export function turnsLeft(state: GameState, players: readonly Player[]): number[] {
  const { setup, round, turnSeat, firstSeat } = state;
  const byMinutes = roundsByMinutes(state);
  const unknown = setup.end.rounds === null && byMinutes === Infinity;
  const byRounds = unknown ? ROUNDS_IF_UNKNOWN : (setup.end.rounds ?? Infinity) - round;
  const placeOf = (seat: number): number => (seat - (firstSeat ?? 1) + MAX_PLAYERS) % MAX_PLAYERS;
  const toThrow = isToThrow(state);
  return players.map(({ seat }) => {
    if (turnSeat === null) return Math.min(MOST_ROUNDS, byMinutes, byRounds);
    const hasThisRound = seat === turnSeat ? toThrow : placeOf(seat) > placeOf(turnSeat);
    // Minutes can end anywhere, so those who come sooner have the better chance of one more turn.
    const wait =
      seat === turnSeat && toThrow ? 0 : ((placeOf(seat) - placeOf(turnSeat) + MAX_PLAYERS - 1) % MAX_PLAYERS) + 1;
    return Math.min(MOST_ROUNDS, byRounds + Number(hasThisRound), Math.max(0, byMinutes + 0.5 - wait / MAX_PLAYERS));
  });
}
