import type { Board } from '../edition/board.js';
import { plotBuyBackUnder, shareBuyBackUnder } from '../edition/buy-backs.js';
import type { ReturnCause } from '../model/events.js';
import type { Purse } from '../model/holders.js';
import { bondsOf, plotsOf, sharesOf, termsOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { purseBehind } from '../model/seats.js';
import type { Plot } from '../model/state.js';
import type { RuleId } from '../model/transfer.js';
import { rulesOf } from '../model/rules-versions.js';
import { buildingProceeds, creditOwner } from './members-plots.js';
import { lastingNews, newsFor } from './news.js';

const RULES: Record<ReturnCause, RuleId> = {
  sale: 'R5',
  'forced-sale': 'R15',
  debt: 'R14',
  bankruptcy: 'R14',
  'winding-up': 'S6',
};

export function shareProceeds(game: Game, share: string): number {
  return shareBuyBackUnder(lastingNews(game), game.board.share(share));
}

export function plotBuyBack(game: Game, plot: Plot): number {
  return plotBuyBackUnder(newsFor(game, plot), game.board.deed(plot.square), plot.builtBy !== null);
}

/** R5: the buy-back price less the loan, never below zero. */
export function plotProceeds(game: Game, plot: Plot): number {
  return Math.max(0, plotBuyBack(game, plot) - (plot.mortgage?.loan ?? 0));
}

export function loanOn(board: Board, plot: Plot): number {
  return plot.mortgage ? 0 : (termsOf(board, plot).loan ?? 0);
}

/** A mortgage and then a sale bring no more than the better of the two. */
export function mostFrom(game: Game, plot: Plot): number {
  return Math.max(loanOn(game.board, plot), plotProceeds(game, plot));
}

/** G7: what a plot and its building count for in wealth. */
export function printedPrice(board: Board, { square, builtBy }: Plot): number {
  const { price = 0, buildingPrice = 0 } = board.deed(square);
  return price + (builtBy ? buildingPrice : 0);
}

/** R14, S6: where the bank settles up, it gives what the owner could have got. */
export function paidForPlot(game: Game, plot: Plot, cause: ReturnCause): number {
  const settling = cause === 'bankruptcy' || cause === 'winding-up';
  return settling && rulesOf(game.state).plotCountsAtLeastItsLoan ? mostFrom(game, plot) : plotProceeds(game, plot);
}

export function takeBackPlot(play: Play, plot: Plot, cause: ReturnCause): void {
  const { owner, square } = plot;
  if (owner === 'bank') return;
  const paid = paidForPlot(play, plot, cause);
  const forBuilding = plot.builtBy === 'syndicate' ? buildingProceeds(play, square) : 0;
  if (cause !== 'bankruptcy') creditOwner(play, plot, paid - forBuilding);
  play.emit('plot-returned', { owner, square, cause });
  const grounds = { reason: 'plot-sale', rule: RULES[cause], square } as const;
  play.pay('bank', purseBehind(play.state, owner), paid, grounds);
}

export function takeBackShare(play: Play, owner: Purse, share: string, cause: ReturnCause): void {
  play.emit('share-returned', { owner, share, cause });
  play.pay('bank', owner, shareProceeds(play, share), { reason: 'share-sale', rule: RULES[cause], share });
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
