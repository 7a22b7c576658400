import type { CommandRule } from '../model/command-rule.js';
import { plotAt, termsOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { purseBehind } from '../model/seats.js';
import type { Plot } from '../model/state.js';
import { affordable, BEFORE_ROLL, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';
import { forOwnPlots, mayDispose, mayImprove } from './ownership.js';
import { rulesOf } from '../model/rules-versions.js';
import { creditOwner, memberOwning } from './members-plots.js';

export function lendOn(play: Play, plot: Plot): void {
  const { owner, square } = plot;
  const { loan, redemption = null } = termsOf(play.board, plot);
  if (owner === 'bank' || loan === undefined) return;
  creditOwner(play, plot, loan);
  play.emit('plot-mortgaged', { owner, square, loan, redemption });
  play.pay('bank', purseBehind(play.state, owner), loan, { reason: 'mortgage', rule: 'R5', square });
}

export const mortgage: CommandRule<'mortgage'> = {
  gate: (scene) => mayDeal(scene, IN_TURN_OR_DEBT, 'R5'),
  check(scene, { square }) {
    const refusal = mayDispose(scene, square);
    if (refusal) return refusal;
    const plot = plotAt(scene.state, square);
    if (plot.mortgage) return { code: 'plot-mortgaged', rule: 'R5' };
    return termsOf(scene.board, plot).loan === undefined ? { code: 'no-loan', rule: 'R5' } : null;
  },
  candidates: (scene) => forOwnPlots(scene, 'mortgage'),
  cashChange: ({ state, board }, { square }) => termsOf(board, plotAt(state, square)).loan ?? 0,
  apply: (play, { square }) => lendOn(play, plotAt(play.state, square)),
};

function redemptionOf({ state }: Game, square: number): number {
  return plotAt(state, square).mortgage?.redemption ?? 0;
}

export const redeem: CommandRule<'redeem'> = {
  gate: (scene) => mayDeal(scene, BEFORE_ROLL, 'R5'),
  check(scene, { square }) {
    const refusal = mayImprove(scene, square, 'R5');
    if (refusal) return refusal;
    const debt = plotAt(scene.state, square).mortgage;
    if (!debt) return { code: 'not-mortgaged', rule: 'R5' };
    return debt.redemption === null ? { code: 'not-redeemable', rule: 'R5' } : affordable(scene, debt.redemption, 'R5');
  },
  candidates: (scene) => forOwnPlots(scene, 'redeem'),
  cashChange: (scene, { square }) => -redemptionOf(scene, square),
  apply(play, { square }, scene) {
    const plot = plotAt(play.state, square);
    if (plot.owner !== 'bank') play.emit('plot-redeemed', { owner: plot.owner, square });
    play.pay(scene.purse, 'bank', redemptionOf(scene, square), { reason: 'redemption', rule: 'R5', square });
    const seat = memberOwning(play.state, plot);
    if (seat !== null && plot.mortgage && rulesOf(play.state).redemptionsAreLentToMembers) {
      play.emit('loan-taken-over', { seat, square, ...plot.mortgage });
    }
  },
};
