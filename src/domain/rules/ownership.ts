import type { Scene } from '../model/command-rule.js';
import { findPlot } from '../model/holdings.js';
import type { Refusal } from '../model/refusals.js';
import { purseBehind } from '../model/seats.js';
import type { RuleId } from '../model/transfer.js';
import { mayUseReserve } from './means.js';

/** A command of one type for each plot that is the purse's, or one of its members'. */
export function forOwnPlots<T extends string>({ state, purse }: Scene, type: T): { type: T; square: number }[] {
  const commands: { type: T; square: number }[] = [];
  for (const { owner, square } of state.plots) if (purseBehind(state, owner) === purse) commands.push({ type, square });
  return commands;
}

/** To build and to redeem. S5: the syndicate may do so on its members' plots. */
export function mayImprove({ state, purse }: Scene, square: number, rule: RuleId): Refusal | null {
  const plot = findPlot(state, square);
  if (!plot) return { code: 'no-such-plot', rule, square };
  return purseBehind(state, plot.owner) === purse ? null : { code: 'not-owner', rule, owner: plot.owner };
}

/** To sell and to mortgage. S7: a member's own plot is the syndicate's last means. */
export function mayDispose(scene: Scene, square: number): Refusal | null {
  if (findPlot(scene.state, square)?.owner === scene.purse) return null;
  return mayImprove(scene, square, 'R5') ?? mayUseReserve(scene);
}
