import { awaitedBot } from './clock.js';
import { isControl } from './command-rules.js';
import { timeBanksAfter, waitAllowedBy } from './time-banks.js';
import { isAway, isPaused, peopleIn } from '../model/attendance.js';
import type { Command } from '../model/commands.js';
import { AWAY_SECONDS } from '../model/limits.js';
import type { Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import type { GameState, Pause, TimeBanks, Timekeeping } from '../model/state.js';
import { asksChance, type Question, type Step, type TurnStep } from '../model/steps.js';
import { later, SECOND } from '../model/time.js';

/** The clock hurries a player who is away, but only for the sake of a person who is not. */
function isHurried(state: GameState, seat: number): boolean {
  return isAway(state, seat) && peopleIn(state).some((person) => !isAway(state, person.seat));
}

/** The deadline of the question that was open, unless an undo or its player's coming back restarts the clock. */
function runningDeadline({ state, events }: Play, before: GameState): string | null {
  if (!before.awaiting) return null;
  const { seat } = before.awaiting;
  const back = isAway(before, seat) && !isAway(state, seat);
  const restarts = back && (!rulesOf(state).interruptedQuestionKeepsItsTime || isHurried(before, seat));
  if (restarts || events.some(({ type }) => type === 'command-undone')) return null;
  return state.awaiting?.deadline ?? null;
}

function isTurnStep(step: Step | undefined): step is TurnStep {
  return step?.type === 'roll' || step?.type === 'direct' || step?.type === 'end-turn';
}

/** G5: a question that others have come in front of waits among the steps, with the time that it had left. */
function holdInterrupted(play: Play, before: GameState): void {
  const [asked] = before.steps;
  if (!isTurnStep(asked) || !rulesOf(before).interruptedQuestionKeepsItsTime) return;
  const index = play.steps.indexOf(asked);
  const deadline = index > 0 ? runningDeadline(play, before) : null;
  if (deadline === null) return;
  play.steps[index] = { ...asked, timeLeft: Math.max(0, Date.parse(deadline) - Date.parse(play.given.at)) };
}

/** The time that the question now asked had left when it was interrupted, which its step gives up. */
function takeHeldTime({ steps }: Play): number {
  const [asked] = steps;
  if (!isTurnStep(asked) || asked.timeLeft === undefined) return Infinity;
  const { timeLeft, ...step } = asked;
  steps[0] = step;
  return timeLeft;
}

/** The turn clock restarts with each new question, and runs on through the dealings under one. */
function deadlineFor(play: Play, before: GameState, question: Question, banks: TimeBanks | undefined): string | null {
  const { state, steps, given } = play;
  const { turnSeconds } = state.setup;
  const { seat } = question;
  if (turnSeconds === null || asksChance(question) || isPaused(state)) return null;
  const running = steps[0] === before.steps[0] && before.awaiting?.seat === seat ? runningDeadline(play, before) : null;
  const wait = Math.min(turnSeconds * SECOND, waitAllowedBy(state, banks, seat), takeHeldTime(play));
  if (!isHurried(state, seat)) return running ?? later(given.at, wait);
  const soon = later(given.at, Math.min(wait, AWAY_SECONDS * SECOND));
  return running !== null && running < soon ? running : soon;
}

/** A bot's pause counts from the latest event, so the part of it that came before a control is carried over. */
function botWaitedAfter({ state, given }: Play, before: GameState, command: Command): number {
  if (!isControl(command) || given.actor === 'clock') return 0;
  if (!rulesOf(state).controlsDoNotDelayBots && command.type !== 'reissue-token') return 0;
  if (!awaitedBot(before) || !awaitedBot(state)) return 0;
  const waited = (before.attendance.botWaited ?? 0) + Date.parse(given.at) - Date.parse(before.at);
  return Math.min(waited, state.setup.botPauseMs);
}

/** The question with its deadline, and the other times that a command leaves. It may change `play.steps`. */
export function keepTime(
  play: Play,
  before: GameState,
  command: Command,
  question: Question | null,
): Pick<Pause, 'awaiting'> & Timekeeping {
  if (!question || play.state.status !== 'playing') return { awaiting: null };
  holdInterrupted(play, before);
  const timeBanks = timeBanksAfter(before, play.state, question.seat);
  const botWaited = botWaitedAfter(play, before, command);
  const deadline = deadlineFor(play, before, question, timeBanks);
  return { awaiting: Object.assign({}, question, { deadline }), timeBanks, botWaited };
}
