import { seatHolder } from './holders.js';
import { isIn } from './seats.js';
import type { BotKind } from './setup.js';
import type { GameState, Player, TimeLeft } from './state.js';

export function isPaused({ status, attendance }: GameState): boolean {
  return status === 'playing' && attendance.paused !== null;
}

export function standInFor({ attendance }: GameState, seat: number): BotKind | null {
  return attendance.standIns[seatHolder(seat)] ?? null;
}

export function isAway({ attendance }: GameState, seat: number): boolean {
  return attendance.absences[seatHolder(seat)] === 'away';
}

/** The bot that moves a player's piece: the player itself, or a stand-in. */
export function botPlaying(state: GameState, { bot, seat }: Player): BotKind | null {
  return bot ?? standInFor(state, seat);
}

/** The people who are still in the game and play their own seats. */
export function peopleIn(state: GameState): Player[] {
  return state.players.filter((player) => isIn(player) && botPlaying(state, player) === null);
}

export function timeLeft({ endsAt, awaiting }: GameState, at: string): TimeLeft {
  const until = (time: string | null = null): number | null =>
    time === null ? null : Math.max(0, Date.parse(time) - Date.parse(at));
  return { game: until(endsAt), question: until(awaiting?.deadline) };
}

export function tokenUseOf({ attendance }: GameState, seat: number): 'reissued' | 'marked' | null {
  return attendance.tokenUse?.[seatHolder(seat)] ?? null;
}

/** The log's length as the event limit sees it, so that an organiser cannot end a game by handing out tokens. */
export function eventsCounted({ version, attendance }: GameState): number {
  return version - (attendance.uncounted ?? 0);
}
