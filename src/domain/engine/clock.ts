import { firstAction } from './actions.js';
import { botPlaying, isPaused, peopleIn } from '../model/attendance.js';
import { sceneFor } from '../model/command-rule.js';
import type { Command, PostedCommand } from '../model/commands.js';
import type { Game } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import type { BotKind } from '../model/setup.js';
import type { GameState } from '../model/state.js';
import { asksChance } from '../model/steps.js';
import { later } from '../model/time.js';
import { cheapestWay } from '../rules/raising.js';

/** What the clock does for the awaited seat: rolls, ends the turn, passes, takes the first option or raises money. */
export function defaultAnswer(game: Game): PostedCommand | null {
  const { awaiting } = game.state;
  if (!awaiting || asksChance(awaiting)) return null;
  if (awaiting.kind === 'raise-money') return cheapestWay(sceneFor(game, awaiting.seat));
  return firstAction(game, awaiting.seat)?.command ?? null;
}

function isRunning({ status }: GameState): boolean {
  return status === 'lobby' || status === 'playing';
}

/** What the clock sends at this time, if anything is due. */
export function clockCommand(game: Game, at: string): Command | null {
  const { status, endsAt, awaiting } = game.state;
  if (!isRunning(game.state)) return null;
  if (endsAt !== null && at >= endsAt) return status === 'lobby' ? { type: 'cancel' } : { type: 'time-up' };
  return awaiting?.deadline && at >= awaiting.deadline ? defaultAnswer(game) : null;
}

/** The bot that is being asked, for its own seat or as a stand-in. */
export function awaitedBot(state: GameState): { seat: number; bot: BotKind } | null {
  const { awaiting } = state;
  if (!awaiting || asksChance(awaiting) || isPaused(state)) return null;
  const bot = botPlaying(state, playerAt(state, awaiting.seat));
  return bot && { seat: awaiting.seat, bot };
}

export function botDueAt(state: GameState): string | null {
  return awaitedBot(state) && later(state.at, state.setup.botPauseMs - (state.attendance.botWaited ?? 0));
}

/** When the clock or a bot next has something to do. */
export function dueAt(state: GameState): string | null {
  if (!isRunning(state)) return null;
  const times = [state.endsAt, state.awaiting?.deadline ?? null, botDueAt(state)];
  return times.reduce((first, time) => (time !== null && (first === null || time < first) ? time : first));
}

/** Whether a person still plays in the game, and so may be waiting for its bots and its clock. */
export function hasPeople(state: GameState): boolean {
  return state.status === 'lobby' || peopleIn(state).length > 0;
}
