// What the bank pays under some news. The rules and the check for money pumps both reckon by this.
import type { Deed, Share } from './edition.js';
import type { Lasting } from './effect.js';
import { percentOf } from './sums.js';

/** News makes nothing saleable, and what prints no price keeps its printed buy-back. */
export function shareBuyBackUnder({ shareBuyBacks, buyBacksOf }: Lasting, { price, buyBack }: Share): number {
  if (buyBack === undefined || shareBuyBacks === undefined) return buyBack ?? 0;
  if (buyBacksOf !== 'price') return percentOf(buyBack, shareBuyBacks);
  return price === undefined ? buyBack : percentOf(price, shareBuyBacks);
}

/** Likewise, under news that concerns the plot. Its two prices are rounded down one by one, as they are for a buyer. */
export function plotBuyBackUnder({ plotBuyBacks, buyBacksOf }: Lasting, deed: Deed, built: boolean): number {
  const { price, buildingPrice = 0 } = deed;
  const buyBack = (built ? deed.built : deed.unbuilt)?.buyBack;
  if (buyBack === undefined || plotBuyBacks === undefined) return buyBack ?? 0;
  if (buyBacksOf !== 'price') return percentOf(buyBack, plotBuyBacks);
  if (price === undefined) return buyBack;
  return percentOf(price, plotBuyBacks) + (built ? percentOf(buildingPrice, plotBuyBacks) : 0);
}

/** What a building adds to its plot's buy-back, under news that concerns the built plot. */
export function buildingBuyBackUnder({ plotBuyBacks, buyBacksOf }: Lasting, deed: Deed): number {
  const { price, buildingPrice = 0, built, unbuilt } = deed;
  const printed = Math.max(0, (built?.buyBack ?? 0) - (unbuilt.buyBack ?? 0));
  if (built?.buyBack === undefined || plotBuyBacks === undefined) return printed;
  if (buyBacksOf !== 'price') return percentOf(printed, plotBuyBacks);
  return price === undefined ? printed : percentOf(buildingPrice, plotBuyBacks);
}
