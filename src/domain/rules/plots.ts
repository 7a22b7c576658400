import type { CommandRule, Scene } from '../model/command-rule.js';
import { findPlot, plotAt, plotsOf, termsOf } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { mostFrom, plotBuyBack, plotProceeds, printedPrice, takeBackPlot } from './buy-back.js';
import { affordable, BEFORE_ROLL, inBank, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';
import { priceUnder, unlessBanned, useWaiver } from './bans.js';
import type { Scale } from '../edition/effect.js';
import { lastingNews, newsFor } from './news.js';
import { forOwnPlots, mayDispose } from './ownership.js';
import { rulesOf } from '../model/rules-versions.js';
import type { Plot } from '../model/state.js';
import { allMeansOf } from './means.js';

/** What the news says of the price of one plot or, with none given, of all. */
function scaleFor(game: Game, square?: number): Scale | undefined {
  const { plotPrices, onlyPlots } = lastingNews(game);
  if (!onlyPlots) return plotPrices;
  return square === undefined ? undefined : newsFor(game, plotAt(game.state, square)).plotPrices;
}

function price(game: Game, square: number): number {
  return priceUnder(scaleFor(game, square), game.board.deed(square).price);
}

export const buyPlot: CommandRule<'buy-plot'> = {
  gate: (scene) =>
    mayDeal(scene, BEFORE_ROLL, 'R2') ??
    inBank(scene, 'R2') ??
    unlessBanned(scene, 'plotPrices', scaleFor(scene)) ??
    (scene.state.turn.plotBought ? { code: 'already-bought', rule: 'R2', thing: 'plot' } : null),
  check(scene, { square }) {
    const owner = findPlot(scene.state, square)?.owner;
    if (!owner) return { code: 'no-such-plot', rule: 'R2', square };
    const forSale = owner === 'bank' && scene.board.deed(square).price !== undefined;
    if (!forSale) return { code: 'not-for-sale', rule: 'R2', owner };
    return unlessBanned(scene, 'plotPrices', scaleFor(scene, square)) ?? affordable(scene, price(scene, square), 'R2');
  },
  candidates: ({ state }) => plotsOf(state, 'bank').map(({ square }) => ({ type: 'buy-plot', square })),
  cashChange: (scene, { square }) => -price(scene, square),
  apply(play, { square }, scene) {
    const { purse } = scene;
    useWaiver(play, scene, 'plotPrices', scaleFor(scene, square));
    play.emit('plot-bought', { owner: purse, square });
    play.pay(purse, 'bank', price(play, square), { reason: 'plot-purchase', rule: 'R2', square });
  },
};

/** R5: no sale sheds a loan that is more than the plot counts for or brings, or throws away the means to pay an open debt. */
function escapesDebt(scene: Scene, plot: Plot): boolean {
  const { state, board, purse, piece } = scene;
  if (!rulesOf(state).saleCannotEscapeDebt) return false;
  if ((plot.mortgage?.loan ?? 0) > Math.max(printedPrice(board, plot), plotBuyBack(scene, plot))) return true;
  const wasted = mostFrom(scene, plot) - plotProceeds(scene, plot);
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
  cashChange: (scene, { square }) => plotProceeds(scene, plotAt(scene.state, square)),
  apply: (play, { square }) => takeBackPlot(play, plotAt(play.state, square), 'sale'),
};
