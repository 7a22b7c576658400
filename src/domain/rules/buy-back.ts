import type { Board } from '../edition/board.js';
import type { ReturnCause } from '../model/events.js';
import type { Purse } from '../model/holders.js';
import { bondsOf, plotsOf, sharesOf, termsOf } from '../model/holdings.js';
import type { Play } from '../model/play.js';
import { purseBehind } from '../model/seats.js';
import type { Plot } from '../model/state.js';
import type { RuleId } from '../model/transfer.js';

const RULES: Record<ReturnCause, RuleId> = {
  sale: 'R5',
  'forced-sale': 'R15',
  debt: 'R14',
  bankruptcy: 'R14',
  'winding-up': 'S6',
};

/** R5: the buy-back price less the loan, never below zero. */
export function plotProceeds(board: Board, plot: Plot): number {
  return Math.max(0, (termsOf(board, plot).buyBack ?? 0) - (plot.mortgage?.loan ?? 0));
}

export function takeBackPlot(play: Play, plot: Plot, cause: ReturnCause): void {
  const { owner, square } = plot;
  if (owner === 'bank') return;
  play.emit('plot-returned', { owner, square, cause });
  const grounds = { reason: 'plot-sale', rule: RULES[cause], square } as const;
  play.pay('bank', purseBehind(play.state, owner), plotProceeds(play.board, plot), grounds);
}

export function takeBackShare(play: Play, owner: Purse, share: string, cause: ReturnCause): void {
  play.emit('share-returned', { owner, share, cause });
  play.pay('bank', owner, play.board.share(share).buyBack ?? 0, { reason: 'share-sale', rule: RULES[cause], share });
}

/** R14, S6: shares and plots at buy-back, and bonds at their price. */
export function cashIn(play: Play, owner: Purse, cause: 'bankruptcy' | 'winding-up'): void {
  for (const share of sharesOf(play.state, owner)) takeBackShare(play, owner, share, cause);
  for (const plot of plotsOf(play.state, owner)) takeBackPlot(play, plot, cause);
  for (const number of bondsOf(play.state, owner)) {
    play.emit('bond-returned', { owner, number, cause });
    play.pay('bank', owner, play.board.edition.bonds.price, { reason: 'bond-sale', rule: RULES[cause], bond: number });
  }
}
