import type { CommandRule, Scene } from '../model/command-rule.js';
import { findPlot, plotAt, plotsOf, termsOf } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { mostFrom, plotProceeds, printedPrice, takeBackPlot } from './buy-back.js';
import { affordable, BEFORE_ROLL, inBank, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';
import { scaled, unlessSuspended } from './news.js';
import { forOwnPlots, mayDispose } from './ownership.js';
import { rulesOf } from '../model/rules-versions.js';
import type { Plot } from '../model/state.js';
import { allMeansOf } from './means.js';

function price(game: Game, square: number): number {
  return scaled(game, 'plotPrices', game.board.deed(square).price);
}

export const buyPlot: CommandRule<'buy-plot'> = {
  gate: (scene) =>
    mayDeal(scene, BEFORE_ROLL, 'R2') ??
    inBank(scene, 'R2') ??
    unlessSuspended(scene, 'plotPrices') ??
    (scene.state.turn.plotBought ? { code: 'already-bought', rule: 'R2', thing: 'plot' } : null),
  check(scene, { square }) {
    const owner = findPlot(scene.state, square)?.owner;
    if (!owner) return { code: 'no-such-plot', rule: 'R2', square };
    const forSale = owner === 'bank' && scene.board.deed(square).price !== undefined;
    return forSale ? affordable(scene, price(scene, square), 'R2') : { code: 'not-for-sale', rule: 'R2', owner };
  },
  candidates: ({ state }) => plotsOf(state, 'bank').map(({ square }) => ({ type: 'buy-plot', square })),
  cashChange: (scene, { square }) => -price(scene, square),
  apply(play, { square }, { purse }) {
    play.emit('plot-bought', { owner: purse, square });
    play.pay(purse, 'bank', price(play, square), { reason: 'plot-purchase', rule: 'R2', square });
  },
};

/** R5: no sale sheds a loan that is more than the plot counts for, or throws away the means to pay an open debt. */
function escapesDebt(scene: Scene, plot: Plot): boolean {
  const { state, board, purse, piece } = scene;
  if (!rulesOf(state).saleCannotEscapeDebt) return false;
  if ((plot.mortgage?.loan ?? 0) > printedPrice(board, plot)) return true;
  const wasted = mostFrom(board, plot) - plotProceeds(board, plot);
  if (wasted === 0 || state.awaiting?.kind !== 'raise-money') return false;
  return allMeansOf(scene, purse, piece) - wasted < state.awaiting.shortfall;
}

export const sellPlot: CommandRule<'sell-plot'> = {
  gate: (scene) => mayDeal(scene, IN_TURN_OR_DEBT, 'R5'),
  check(scene, { square }) {
    const refusal = mayDispose(scene, square);
    if (refusal) return refusal;
    const plot = plotAt(scene.state, square);
    if (termsOf(scene.board, plot).buyBack === undefined) return { code: 'not-bought-back', rule: 'R5', thing: 'plot' };
    return escapesDebt(scene, plot) ? { code: 'sale-escapes-debt', rule: 'R5' } : null;
  },
  candidates: (scene) => forOwnPlots(scene, 'sell-plot'),
  cashChange: ({ state, board }, { square }) => plotProceeds(board, plotAt(state, square)),
  apply: (play, { square }) => takeBackPlot(play, plotAt(play.state, square), 'sale'),
};
