import { Board } from '../edition/board.js';
import { effectOf } from '../model/effect-steps.js';
import type { Holder } from '../model/holders.js';
import type { Play } from '../model/play.js';
import type { Step } from '../model/steps.js';

/** G9: cards and bond rounds finish for the others. */
function outlivesItsSeat(board: Board, step: Step): boolean {
  if (step.type === 'throw') return step.purpose === 'bond-draw';
  if (step.type !== 'effect') return false;
  const effect = effectOf(board, step);
  return effect.type === 'for'
    ? effect.players !== 'picked'
    : effect.type === 'every-player' || effect.type === 'bond-draw';
}

/** G9, S8: what was pending for these seats lapses, their turn included, and so do the debts owed to `creditor`. */
export function lapse(play: Play, seats: readonly number[], creditor: Holder): void {
  play.steps = play.steps
    .filter((step) => !('seat' in step) || !seats.includes(step.seat) || outlivesItsSeat(play.board, step))
    // G3: those who are left throw afresh for the first turn.
    .filter((step) => step.type !== 'throw' || step.purpose !== 'first-turn')
    .map((step) =>
      step.type === 'debt' && step.claims.some((claim) => claim.creditor === creditor)
        ? { ...step, claims: step.claims.filter((claim) => claim.creditor !== creditor) }
        : step,
    );
}
