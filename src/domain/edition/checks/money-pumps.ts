import { percentOf } from '../sums.js';
import type { Deed, DeedTerms, Edition } from '../edition.js';
import type { Scaled } from '../effect.js';
import { faultIf, type Fault } from './fault.js';

/** The least that a buyer ever pays, and the words that say when. */
interface Bargain {
  price: number;
  when: string;
}

type Cheapest = (printed: number) => Bargain;

function cheapest({ news }: Edition, what: Scaled): Cheapest {
  let [lowest, when] = [100, ''];
  news.forEach(({ lasting }, index) => {
    const scale = lasting?.[what];
    if (typeof scale === 'number' && scale < lowest) [lowest, when] = [scale, ` under news[${index}]`];
  });
  return (printed) => ({ price: percentOf(printed, lowest), when });
}

function atMost(path: string, paidOut: number | undefined, most: number, why: string): Fault[] {
  return faultIf(paidOut !== undefined && paidOut > most, path, 'money-pump', `Must be at most ${most}: ${why}.`);
}

function checkPayouts(path: string, { loan, buyBack }: DeedTerms, most: number, why: string): Fault[] {
  return [...atMost(`${path}.loan`, loan, most, why), ...atMost(`${path}.buyBack`, buyBack, most, why)];
}

function checkRepayment(path: string, loan = 0, repayment = loan): Fault[] {
  return faultIf(repayment < loan, path, 'money-pump', `Must be at least the loan, ${loan}.`);
}

function checkPlot({ price, unbuilt }: Deed, path: string, bargain: Cheapest): Fault[] {
  if (price === undefined) return [];
  const { price: least, when } = bargain(price);
  return checkPayouts(`${path}.unbuilt`, unbuilt, least, `the plot can be bought for that${when}`);
}

/** A building may add no more to what the bank pays for a plot than it costs. */
function checkBuilding({ buildingPrice, unbuilt, built }: Deed, path: string, bargain: Cheapest): Fault[] {
  if (buildingPrice === undefined || !built) return [];
  const { price, when } = bargain(buildingPrice);
  const bare = Math.max(unbuilt.loan ?? 0, unbuilt.buyBack ?? 0);
  const why = `the unbuilt plot fetches ${bare} and the building costs ${price}${when}`;
  return checkPayouts(`${path}.built`, built, bare + price, why);
}

/** Whatever the news, nobody gains cash by buying, building or borrowing and then undoing it. */
export function checkMoneyPumps(edition: Edition): Fault[] {
  const plots = cheapest(edition, 'plotPrices');
  const buildings = cheapest(edition, 'buildingPrices');
  const shares = cheapest(edition, 'sharePrices');
  return [
    ...edition.deeds.flatMap((deed, index) => [
      ...checkPlot(deed, `deeds[${index}]`, plots),
      ...checkBuilding(deed, `deeds[${index}]`, buildings),
      ...checkRepayment(`deeds[${index}].unbuilt.redemption`, deed.unbuilt.loan, deed.unbuilt.redemption),
      ...checkRepayment(`deeds[${index}].built.redemption`, deed.built?.loan, deed.built?.redemption),
    ]),
    ...edition.shares.flatMap((share, index) => {
      if (share.price === undefined) return [];
      const { price, when } = shares(share.price);
      return atMost(`shares[${index}].buyBack`, share.buyBack, price, `the share can be bought for that${when}`);
    }),
    ...checkRepayment('note.repayment', edition.note.loan, edition.note.repayment),
  ];
}
