import type { Play } from '../model/play.js';
import type { Lot, ThrowStep } from '../model/steps.js';

type LotStep = Extract<ThrowStep, Lot>;

/** G3, S2: several throw one die each. A sole contender has won, and is returned. */
export function drawLot(play: Play, purpose: LotStep['purpose'], [seat, ...waiting]: readonly number[]): number | null {
  if (seat === undefined) throw new Error('A lot needs a contender');
  if (waiting.length === 0) return seat;
  play.next({ type: 'throw', seat, count: 1, purpose, waiting, leaders: [], best: 0 });
  return null;
}

/** The highest wins, and those who tie for it throw again. Returns the winner, once there is one. */
export function castLot(play: Play, step: LotStep, die: number): number | null {
  const best = Math.max(step.best, die);
  const leaders = [...(step.best === best ? step.leaders : []), ...(die === best ? [step.seat] : [])];
  const [seat, ...waiting] = step.waiting;
  if (seat === undefined) return drawLot(play, step.purpose, leaders);
  play.next({ ...step, seat, waiting, leaders, best });
  return null;
}
