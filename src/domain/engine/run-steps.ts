import { askChoice } from '../effects/choices.js';
import { obeyEffect } from '../effects/obey-effect.js';
import { MIN_PLAYERS } from '../model/limits.js';
import type { Play } from '../model/play.js';
import { offerBond } from '../rules/bonds.js';
import { drawCard, finishCard } from '../rules/cards.js';
import { collectDebt } from '../rules/debt.js';
import { throwDice } from '../rules/dice.js';
import { finishGame } from '../rules/ending.js';
import { offerNote } from '../rules/note.js';
import { countVotes, holdElection } from '../rules/election.js';
import { currentProposal, offerMembership } from '../rules/proposal.js';
import { passTurn } from '../rules/turn.js';
import { deciderFor, isIn } from '../model/seats.js';
import type { Question, Step, StepOf } from '../model/steps.js';
import { actions } from './actions.js';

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

/** Runs until somebody must be asked, or the game is not in play. */
export function runSteps(play: Play): Question | null {
  const { state } = play;
  while (state.status === 'playing') {
    if (state.players.filter(isIn).length < MIN_PLAYERS) finishGame(play, 'last-player');
    else {
      const question = resolveNext(play);
      if (question) return question;
    }
  }
  return null;
}
