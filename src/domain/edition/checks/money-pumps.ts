import { plotBuyBackUnder, shareBuyBackUnder } from '../buy-backs.js';
import { percentOf } from '../sums.js';
import type { Deed, DeedTerms, Edition, Group, Share } from '../edition.js';
import type { Lasting, Scale } from '../effect.js';
import { fitsPlot } from '../things.js';
import { faultIf, type Bought, type Cause, type CauseOf, type Fault } from './fault.js';

/** The terms that hold between two draws of news, and the place in the deck of the news that sets them. */
interface Market {
  lasting: Lasting;
  news?: number;
}

/** A way to buy and hand back: what it costs, and the percentage of the printed amount that the bank then pays. */
interface RoundTrip {
  cost: number;
  percent?: number;
  /** The news sets the buy-back by the price, so the printed buy-back plays no part. */
  ofPrice?: boolean;
  news?: number;
}

/** What cannot be bought starts no round trip. */
function costOf(printed: number | undefined, scale: Scale = 100): number {
  return printed === undefined || scale === 'suspended' ? Infinity : percentOf(printed, scale);
}

/** The greatest printed amount that brings no more than the trip costs. */
function mostFor({ cost, percent = 100 }: RoundTrip): number {
  return Math.ceil(((cost + 1) * 100) / percent) - 1;
}

function checkPayout(path: string, printed: number | undefined, trips: RoundTrip[], bought: Bought): Fault[] {
  const worst = trips
    .filter(({ ofPrice }) => !ofPrice)
    .reduce((one, other) => (mostFor(other) < mostFor(one) ? other : one));
  const most = mostFor(worst);
  const cause: Cause = { is: 'pays-too-much', most, bought, cost: worst.cost, news: worst.news };
  return faultIf(printed !== undefined && printed > most, path, 'money-pump', cause);
}

function checkRepayment(path: string, loan = 0, repayment = loan): Fault[] {
  return faultIf(repayment < loan, path, 'money-pump', { is: 'below-loan', loan });
}

function plotTrip(deed: Deed, group: Pick<Group, 'id' | 'kind'>, built: boolean, { lasting, news }: Market): RoundTrip {
  const { onlyPlots = {}, plotPrices, plotBuyBacks, buildingPrices } = lasting;
  const concerns = (asBuilt: boolean): boolean => fitsPlot(onlyPlots, deed.square, group, asBuilt);
  const cost =
    costOf(deed.price, concerns(false) ? plotPrices : 100) + (built ? costOf(deed.buildingPrice, buildingPrices) : 0);
  const percent = concerns(built) ? plotBuyBacks : undefined;
  return { cost, percent, ofPrice: percent !== undefined && lasting.buyBacksOf === 'price', news };
}

/** A mortgage and then a sale bring the greater of the loan and the buy-back, so each is judged by itself. */
function checkColumn(path: string, terms: DeedTerms = {}, trips: RoundTrip[], bought: Bought): Fault[] {
  const loans = trips.map(({ cost, news }) => ({ cost, news }));
  return [
    ...checkPayout(`${path}.loan`, terms.loan, loans, bought),
    ...checkPayout(`${path}.buyBack`, terms.buyBack, trips, bought),
  ];
}

function groupOf({ groups }: Edition, deed: Deed): Pick<Group, 'id' | 'kind'> {
  return groups.find((one) => one?.id === deed.group) ?? { id: '', kind: 'other' };
}

function checkDeed(edition: Edition, deed: Deed, path: string, markets: Market[]): Fault[] {
  const group = groupOf(edition, deed);
  const trips = (built: boolean): RoundTrip[] => markets.map((market) => plotTrip(deed, group, built, market));
  return [
    ...checkColumn(`${path}.unbuilt`, deed.unbuilt, trips(false), 'plot'),
    ...checkColumn(`${path}.built`, deed.built, trips(true), 'built-plot'),
    ...checkRepayment(`${path}.unbuilt.redemption`, deed.unbuilt.loan, deed.unbuilt.redemption),
    ...checkRepayment(`${path}.built.redemption`, deed.built?.loan, deed.built?.redemption),
  ];
}

function checkShare({ price, buyBack }: Share, path: string, markets: Market[]): Fault[] {
  const trips = markets.map(({ lasting, news }) => ({
    cost: costOf(price, lasting.sharePrices),
    percent: lasting.shareBuyBacks,
    ofPrice: lasting.shareBuyBacks !== undefined && lasting.buyBacksOf === 'price',
    news,
  }));
  return checkPayout(`${path}.buyBack`, buyBack, trips, 'share');
}

/** A percentage of the price that is too high is the fault of the news. It is told once, by the first paper that shows it. */
function checkBuyBacksOfPrice(edition: Edition, { lasting, news }: Market): Fault[] {
  if (lasting.buyBacksOf !== 'price') return [];
  type Sale = Omit<CauseOf<'buys-back-too-dear'>, 'is'>;
  const shares = edition.shares.flatMap((share, index): Sale[] => {
    if (lasting.shareBuyBacks === undefined) return [];
    const [paid, cost] = [shareBuyBackUnder(lasting, share), costOf(share.price, lasting.sharePrices)];
    return [{ paper: `shares[${index}]`, paid, bought: 'share', cost }];
  });
  const plots = edition.deeds.flatMap((deed, index) =>
    [false, true].flatMap((built): Sale[] => {
      const { cost, ofPrice } = plotTrip(deed, groupOf(edition, deed), built, { lasting });
      const paid = plotBuyBackUnder(lasting, deed, built);
      return ofPrice ? [{ paper: `deeds[${index}]`, paid, bought: built ? 'built-plot' : 'plot', cost }] : [];
    }),
  );
  return Object.entries({ shareBuyBacks: shares, plotBuyBacks: plots }).flatMap(([field, sales]): Fault[] => {
    const pump = sales.find(({ paid, cost }) => paid > cost);
    return pump
      ? [{ path: `news[${news}].lasting.${field}`, code: 'money-pump', cause: { is: 'buys-back-too-dear', ...pump } }]
      : [];
  });
}

/**
 * Under no one news does anybody gain cash by buying, building or borrowing and then handing it all back. To buy under
 * one news and sell under the next is a gamble on the deck, and allowed.
 */
export function checkMoneyPumps(edition: Edition): Fault[] {
  const { news, deeds, shares, note, carPrice, houseRules } = edition;
  const markets: Market[] = [
    { lasting: {} },
    ...news.flatMap(({ lasting }, index) => (lasting ? { lasting, news: index } : [])),
  ];
  return [
    ...deeds.flatMap((deed, index) => checkDeed(edition, deed, `deeds[${index}]`, markets)),
    ...shares.flatMap((share, index) => checkShare(share, `shares[${index}]`, markets)),
    ...markets.flatMap((market) => checkBuyBacksOfPrice(edition, market)),
    ...checkRepayment('note.repayment', note.loan, note.repayment),
    ...checkPayout('houseRules.carBuyBack', houseRules?.carBuyBack, [{ cost: carPrice }], 'car'),
  ];
}
