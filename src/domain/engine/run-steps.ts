import { sum } from '../edition/sums.js';
import { askChoice } from '../effects/choices.js';
import { obeyEffect } from '../effects/obey-effect.js';
import { sceneFor, type CommandRule } from '../model/command-rule.js';
import type { SeatCommand } from '../model/commands.js';
import { MIN_PLAYERS } from '../model/limits.js';
import type { Play } from '../model/play.js';
import { deciderFor, isIn } from '../model/seats.js';
import type { EndReason } from '../model/state.js';
import type { Question, Step, StepOf } from '../model/steps.js';
import { offerBond } from '../rules/bonds.js';
import { drawCard, finishCard } from '../rules/cards.js';
import { collectDebt } from '../rules/debt.js';
import { throwDice } from '../rules/dice.js';
import { countVotes, holdElection } from '../rules/election.js';
import { finishGame } from '../rules/ending.js';
import { offerNote } from '../rules/note.js';
import { currentProposal, offerMembership } from '../rules/proposal.js';
import { passTurn } from '../rules/turn.js';
import { hasRunItsCourse, windUp } from '../rules/winding-up.js';
import { actions } from './actions.js';
import { defaultAnswer } from './clock.js';
import { SEAT_RULES, type SeatCommandType } from './command-rules.js';

/** Resolves a step, or gives the question that it needs answered. A step that asks is run again after each command. */
type Resolve<T extends Step['type']> = (play: Play, step: StepOf<T>) => Question | null;

const LEFT_AT_TURNS_END: readonly string[] = ['end-turn', 'mortgage', 'sell-plot', 'sell-share', 'sell-car', 'resign'];

/** S5: a member who has just become the director deals in the turn like anybody. */
function askDirector({ state }: Play, { seat }: StepOf<'direct'>): Question | null {
  const director = deciderFor(state, seat);
  return director === seat ? null : { kind: 'direct', seat: director, piece: seat };
}

/** G5: with `autoEndTurn`, nobody is asked who could only sell, mortgage or resign. */
function askToEndTurn(play: Play, { seat }: StepOf<'end-turn'>): Question | null {
  const question = { kind: 'end-turn', seat: deciderFor(play.state, seat), piece: seat } as const;
  if (!play.state.setup.autoEndTurn) return question;
  const listed = actions(play.asking(question), question.seat);
  return listed.every(({ command }) => LEFT_AT_TURNS_END.includes(command.type)) ? null : question;
}

const STEPS: { [T in Step['type']]: Resolve<T> } = {
  direct: askDirector,
  roll: (_play, { seat }) => ({ kind: 'roll', seat }),
  'end-turn': askToEndTurn,
  effect: obeyEffect,
  debt: collectDebt,
  choice: askChoice,
  throw: throwDice,
  draw: drawCard,
  'finish-card': finishCard,
  'bond-offer': offerBond,
  'note-offer': offerNote,
  'syndicate-offer': offerMembership,
  elect: holdElection,
  vote: (play, { seat }) => ({ kind: 'vote', seat, candidates: currentProposal(play).members }),
  'count-votes': countVotes,
};

function resolveNext(play: Play): Question | null {
  const step = play.steps.shift();
  if (!step) {
    passTurn(play);
    return null;
  }
  if (step.type === 'effect') play.given.onEffect?.(step.source, play.state.version + 1);
  const question = (STEPS[step.type] as Resolve<Step['type']>)(play, step);
  if (question) play.next(step);
  return question;
}

/** The parts of a turn that only a player sets off. */
const NOT_SET_OFF: readonly Step['type'][] = ['direct', 'roll', 'end-turn'];

/** The clock has no answer to what needs a banker, so that lapses. */
function answerAsClock(play: Play, question: Question): void {
  const game = play.asking(question);
  const answer = defaultAnswer(game) as SeatCommand | null;
  if (!answer) return void play.answered();
  (SEAT_RULES[answer.type] as CommandRule<SeatCommandType>).apply(play, answer, sceneFor(game, question.seat));
}

/** G7: one step towards the end of a game that is cut short. No turn begins, and nobody is asked. */
function closeNext(play: Play, reason: EndReason): void {
  const pending = play.steps.findIndex(({ type }) => !NOT_SET_OFF.includes(type));
  if (pending < 0) return hasRunItsCourse(play) ? windUp(play, 'laps', null) : finishGame(play, reason);
  play.steps.splice(0, pending);
  const question = resolveNext(play);
  if (question) answerAsClock(play, question);
}

/** Runs until somebody must be asked, or the game is not in play. */
export function runSteps(play: Play): Question | null {
  const { state } = play;
  while (state.status === 'playing') {
    if (sum(state.players, (player) => (isIn(player) ? 1 : 0)) < MIN_PLAYERS) finishGame(play, 'last-player');
    else if (play.closing) closeNext(play, play.closing);
    else {
      const question = resolveNext(play);
      if (question) return question;
    }
  }
  return null;
}
