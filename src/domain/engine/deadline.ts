import { isAway, isPaused, peopleIn } from '../model/attendance.js';
import { AWAY_SECONDS } from '../model/limits.js';
import type { Play } from '../model/play.js';
import type { GameState } from '../model/state.js';
import { asksChance, type Question } from '../model/steps.js';
import { later, SECOND } from '../model/time.js';

/** The clock hurries a player who is away, but only for the sake of a person who is not. */
function isHurried(state: GameState, seat: number): boolean {
  return isAway(state, seat) && peopleIn(state).some((person) => !isAway(state, person.seat));
}

/** The deadline that runs on, if the question is the same and its player has not just come back. */
function runningDeadline({ state, steps, events }: Play, before: GameState, seat: number): string | null {
  const same = steps[0] === before.steps[0] && before.awaiting?.seat === seat;
  const back = isAway(before, seat) && !isAway(state, seat);
  if (!same || back || events.some(({ type }) => type === 'command-undone')) return null;
  return state.awaiting?.deadline ?? null;
}

/** The turn clock restarts with each new question, and runs on through the dealings under one. */
export function deadlineFor(play: Play, before: GameState, question: Question): string | null {
  const { state } = play;
  const { turnSeconds } = state.setup;
  if (turnSeconds === null || asksChance(question) || isPaused(state)) return null;
  const running = runningDeadline(play, before, question.seat);
  if (!isHurried(state, question.seat)) return running ?? later(play.given.at, turnSeconds * SECOND);
  const soon = later(play.given.at, Math.min(turnSeconds, AWAY_SECONDS) * SECOND);
  return running !== null && running < soon ? running : soon;
}
