import { timeLeft } from '../model/attendance.js';
import { rulesOf } from '../model/rules-versions.js';
import { isIn } from '../model/seats.js';
import type { GameState, Player, TimeBanks } from '../model/state.js';
import { later, SECOND } from '../model/time.js';

/** G7: with longer turns than this, minutes would end a game that has hardly begun, and nobody has a time bank. */
export const SLOW_TURN_SECONDS = 900;
const MIN_PEOPLE = 2;
const MIN_BANK_SECONDS = 300;
const INCREMENT_SECONDS = 30;
const MIN_QUESTION_SECONDS = 15;

/** A seat with a stand-in counts. Its player can still deal, and still loses by another's stalling. */
function isPerson(player: Player): boolean {
  return player.bot === null && isIn(player);
}

/** G7: the milliseconds that a bank starts with and never exceeds. Null if the game has no banks. */
function fullBank(state: GameState): number | null {
  const { chance, end, turnSeconds } = state.setup;
  if (chance !== 'server' || end.minutes === null || turnSeconds === null || turnSeconds > SLOW_TURN_SECONDS)
    return null;
  if (!rulesOf(state).peopleHaveTimeBanks || state.players.filter(isPerson).length < MIN_PEOPLE) return null;
  return Math.max(MIN_BANK_SECONDS, turnSeconds) * SECOND;
}

/** Measured on the game's own minutes, so that a pause or an outage costs a bank nothing. */
function timeUsed(before: GameState, after: GameState): number {
  const remaining = (state: GameState): number => (state.attendance.paused ?? timeLeft(state, state.at)).game ?? 0;
  return remaining(before) - remaining(after);
}

/** G7: the banks after a command. Whoever was awaited pays for the wait, and `awaited` gains once in each turn. */
export function timeBanksAfter(before: GameState, state: GameState, awaited: number): TimeBanks | undefined {
  const full = fullBank(state);
  if (full === null) return undefined;
  const banks = before.attendance.timeBanks;
  const sameTurn = state.round === before.round && state.turnSeat === before.turnSeat;
  const gained = banks && sameTurn ? banks.gained : [];
  const gains = !gained.includes(awaited);
  const left = state.players.map((player, index) => {
    if (!isPerson(player)) return null;
    const used = player.seat === before.awaiting?.seat ? timeUsed(before, state) : 0;
    const kept = Math.max(0, (banks?.left[index] ?? full) - used);
    return gains && player.seat === awaited ? Math.min(full, kept + INCREMENT_SECONDS * SECOND) : kept;
  });
  return { left, gained: gains ? [...gained, awaited] : gained };
}

/** The milliseconds in a seat's bank. Null if it has none. */
function inTimeBank({ players }: GameState, banks: TimeBanks | undefined, seat: number): number | null {
  return banks?.left[players.findIndex((player) => player.seat === seat)] ?? null;
}

/** G7: the most milliseconds that a new question may wait for a seat, as far as its bank goes. */
export function waitAllowedBy(state: GameState, banks: TimeBanks | undefined, seat: number): number {
  return Math.max(inTimeBank(state, banks, seat) ?? Infinity, MIN_QUESTION_SECONDS * SECOND);
}

/** A seat's bank at the latest event and, if it is running, when it will be empty. */
export function timeBankOf(state: GameState, seat: number): { timeLeft: number | null; timeRunsOutAt: string | null } {
  const { timeBanks, paused } = state.attendance;
  const left = inTimeBank(state, timeBanks, seat);
  const running = left !== null && paused === null && state.awaiting?.seat === seat;
  return { timeLeft: left, timeRunsOutAt: running ? later(state.at, left) : null };
}
