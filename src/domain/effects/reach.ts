import { seatHolder, type Purse } from '../model/holders.js';
import { purseOf } from '../model/seats.js';
import type { GameState, Plot } from '../model/state.js';
import type { EffectStep } from '../model/steps.js';

/** Whose money and papers an effect looks at. A member's own are none, so the syndicate's count only once (S5). */
export function holderReached(state: GameState, { seat, personal }: EffectStep): Purse {
  return personal ? seatHolder(seat) : purseOf(state, seat);
}

/** The player's own plots, and the syndicate's if the effect reaches its holdings. */
export function plotsReached(state: GameState, step: EffectStep): Plot[] {
  const owners: string[] = [seatHolder(step.seat), holderReached(state, step)];
  return state.plots.filter((plot) => owners.includes(plot.owner));
}
