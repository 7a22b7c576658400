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

/** Resolves a step, or gives the question that it needs answered. A step that asks is run again after each command. */
type Resolve<T extends Step['type']> = (play: Play, step: StepOf<T>) => Question | null;

const STEPS: { [T in Step['type']]: Resolve<T> } = {
  direct: ({ state }, { seat }) => ({ kind: 'direct', seat: deciderFor(state, seat), piece: seat }),
  roll: (_play, { seat }) => ({ kind: 'roll', seat }),
  'end-turn': ({ state }, { seat }) => ({ kind: 'end-turn', seat: deciderFor(state, seat), piece: seat }),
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
