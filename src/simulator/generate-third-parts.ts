// The parts that came with version 3 of the rules.
import { oneOf, type Random } from '../bots/policy.js';
import type { Edition, Lasting, Scale } from '../domain/index.js';
import { maybe } from './generate-effects.js';

/** Where nothing can be bought, a buy-back may be well above the price. */
const WHEN_SUSPENDED = 250;

/** Up to the lowest percentage that buyers pay, which is the most that makes no money pump. */
function somePercent(random: Random, prices: (Scale | undefined)[]): number {
  const most = Math.min(...prices.map((scale = 100) => (scale === 'suspended' ? WHEN_SUSPENDED : scale)));
  return oneOf(random, [1, 33, most, most]);
}

function withBuyBacksOfPrice(random: Random, lasting: Lasting): Lasting {
  const { sharePrices, plotPrices, buildingPrices, onlyPlots } = lasting;
  // News that singles out built plots leaves the price of the bare plot as printed.
  const plotBuyBacks = somePercent(random, [plotPrices, buildingPrices, ...(onlyPlots ? [100] : [])]);
  const shareBuyBacks = maybe(random, 0.7, somePercent(random, [sharePrices]));
  return {
    ...lasting,
    buyBacksOf: 'price',
    shareBuyBacks,
    plotBuyBacks: shareBuyBacks === undefined ? plotBuyBacks : maybe(random, 0.7, plotBuyBacks),
  };
}

/** Gives them to some of the news, the bond draws and the filters of an edition, wherever those stand. */
export function withThirdParts(edition: Edition, random: Random): Edition {
  const changed = (field: string, part: unknown): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (field === 'lasting') return random() < 0.4 ? withBuyBacksOfPrice(random, part) : part;
    if ('prizes' in part) return { ...part, thirdOnDoubles: maybe(random, 0.5, 'next-lower') };
    if (!('completeGroup' in part) || random() < 0.5) return part;
    return { ...part, completeGroup: undefined, wholeGroup: part.completeGroup };
  };
  return JSON.parse(JSON.stringify(edition, changed)) as Edition;
}
