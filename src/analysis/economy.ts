import { sum } from '../domain/edition/sums.js';
import { Board, type Edition, type Lasting, type Player, type Scale } from '../domain/index.js';
import {
  addRow,
  at,
  BOND_DRAWS,
  BUILDS,
  DIVIDENDS,
  emptyRow,
  NEWS,
  OF_DEPOSIT,
  OF_SHARES,
  PER_SHARE,
  plotsAt,
  PRIZES,
  type Row,
} from './channels.js';
import { MEAN_DIE, THROWS } from './throws.js';
import { arrivalsOn, Walk } from './walk.js';

/** The part of its life in which a plot that is bought has its building. It only sets the order of the offers. */
const BUILT_FOR = 0.3;

/** What news multiplies each kind of income by. */
export interface Scales {
  profit: number;
  dividends: number;
  levy: number;
  rent: number;
}

export interface PrintedShare {
  group: number;
  price: number;
  dividend: number;
  buyBack: number;
}

export interface PrintedPlot {
  /** Its bit in a set of groups. A loose group has none. */
  group: number;
  channel: number;
  carsOnly: boolean;
  rent: number;
  /** The two are 0 if it cannot be built on. */
  buildingPrice: number;
  builtRent: number;
  /** How often a rival lands on it and pays, in a round. */
  traffic: number;
}

/** Something that the bank sells. Incomes are kroner a round, and rents are from each rival. */
export interface Offer {
  isPlot: boolean;
  /** Its place among the edition's shares or deeds. */
  index: number;
  price: number;
  income: number;
  rent: number;
  buildingPrice: number;
  buildingRent: number;
}

function factorOf(scale: Scale | undefined): number {
  return scale === 'suspended' ? 0 : (scale ?? 100) / 100;
}

export function scalesUnder({
  profit,
  profitDice,
  dividends,
  bankDividends = dividends,
  rent,
  onlyPlots,
}: Lasting = {}): Scales {
  const lowerDie = sum(THROWS[2], ({ dice, chance }) => chance * Math.min(...dice));
  return {
    profit: factorOf(profit) * (profitDice ? lowerDie / (2 * MEAN_DIE) : 1),
    dividends: factorOf(bankDividends),
    levy: factorOf(dividends),
    rent: onlyPlots ? 1 : factorOf(rent),
  };
}

/** What an edition's own figures say of a game with so many players. It holds nothing that is fitted. */
export class Economy {
  readonly onFoot: Walk;
  readonly byCar: Walk;
  /** The rate of a piece that is as likely to have a car as not. */
  readonly rate: Row;
  /** How many times in a round holdings pay anything. The fewer, the more their income varies. */
  readonly payDays: number;
  /** About what a bond wins. */
  readonly bondWorth: number;
  /** The mean over all news. */
  readonly scales: Scales;
  readonly shares: readonly PrintedShare[];
  readonly plots: readonly PrintedPlot[];
  /** For each group: a share that whoever can demand a sale in it must hold. */
  readonly keyShares: readonly { index: number; group: string }[];
  /** Those that beat the deposit, the best for its price first. */
  readonly offers: readonly Offer[];

  constructor(
    board: Board,
    readonly rivals: number,
  ) {
    const { edition } = board;
    const arrivals = arrivalsOn(board, rivals);
    this.onFoot = new Walk(board, arrivals, 1, rivals);
    this.byCar = new Walk(board, arrivals, 2, rivals);
    this.rate = addRow(addRow(emptyRow(edition), this.onFoot.rate, 0.5), this.byCar.rate, 0.5);

    const each = at(this.rate, NEWS) > 0 ? edition.news.map(({ lasting }) => scalesUnder(lasting)) : [scalesUnder()];
    const mean = (kind: keyof Scales): number => sum(each, (scales) => scales[kind]) / each.length;
    this.scales = { profit: mean('profit'), dividends: mean('dividends'), levy: mean('levy'), rent: mean('rent') };

    const placeOf = (group: string): number => edition.groups.findIndex(({ id }) => id === group);
    this.shares = edition.shares.map(({ group, price = 0, dividend = 0, buyBack = 0 }) => ({
      group: placeOf(group),
      price,
      dividend,
      buyBack,
    }));
    this.plots = edition.deeds.map(({ group, unbuilt, built, buildingPrice, rentFrom }, index) => {
      const channel = plotsAt(edition) + index;
      const rent = unbuilt.rent ?? 0;
      const builds = buildingPrice !== undefined && (built?.rent ?? 0) > rent;
      return {
        group: board.group(group).loose ? -1 : placeOf(group),
        channel,
        carsOnly: rentFrom !== undefined,
        rent,
        buildingPrice: builds ? buildingPrice : 0,
        builtRent: built?.rent ?? 0,
        traffic: at(this.rate, channel) * this.scales.rent * (rentFrom ? 0.5 : 1),
      };
    });
    const dividendDays = Math.max(0, ...edition.groups.map((_, place) => at(this.rate, DIVIDENDS + place)));
    this.payDays = Math.max(0.01, dividendDays + sum(this.plots, ({ traffic }) => traffic) * (rivals / (rivals + 1)));
    const prizes = sum([0, 1, 2], (place) => at(this.rate, PRIZES + place));
    this.bondWorth = edition.bonds.count > 0 ? prizes / Math.max(1e-9, 3 * at(this.rate, BOND_DRAWS)) : 0;
    this.keyShares = edition.shares.flatMap(({ id, group }, index) => {
      if (id !== edition.bigShare) return board.sharesIn(group)[0]?.id === id ? { index, group } : [];
      return { index, group: edition.groups.find(({ kind }) => kind === 'industrial')?.id ?? group };
    });
    this.offers = this.offersOf(edition);
  }

  walkOf({ car }: Player): Walk {
    return car ? this.byCar : this.onFoot;
  }

  /** What a share brings its holder from the landings of a row. */
  shareIncome({ group, price, dividend }: PrintedShare, row: Row, scales = this.scales): number {
    return dividend * at(row, DIVIDENDS + group) * scales.dividends + price * at(row, OF_SHARES) + at(row, PER_SHARE);
  }

  private offersOf({ shares, deeds }: Edition): Offer[] {
    const none = { income: 0, rent: 0, buildingPrice: 0, buildingRent: 0 };
    const offers = [
      ...this.shares.flatMap((share, index): Offer[] =>
        shares[index]?.price
          ? [{ ...none, isPlot: false, index, price: share.price, income: this.shareIncome(share, this.rate) }]
          : [],
      ),
      ...this.plots.flatMap(({ rent, builtRent, buildingPrice, traffic }, index): Offer[] => {
        const price = deeds[index]?.price;
        const buildingRent = buildingPrice > 0 ? (builtRent - rent) * traffic : 0;
        return price
          ? [{ ...none, isPlot: true, index, price, rent: rent * traffic, buildingPrice, buildingRent }]
          : [];
      }),
    ];
    const builtFor = at(this.rate, BUILDS) > 0 ? BUILT_FOR : 0;
    const yieldOf = ({ price, income, rent, buildingPrice, buildingRent }: Offer): number =>
      (income + this.rivals * (rent + builtFor * buildingRent)) / (price + builtFor * buildingPrice);
    return offers.filter((offer) => yieldOf(offer) > at(this.rate, OF_DEPOSIT)).sort((a, b) => yieldOf(b) - yieldOf(a));
  }
}

const ECONOMIES = new WeakMap<Board, Economy[]>();

/** It is worked out once for a board and a number of players. */
export function economyOf(board: Board, players: number): Economy {
  let known = ECONOMIES.get(board);
  if (!known) ECONOMIES.set(board, (known = []));
  return (known[players] ??= new Economy(board, Math.max(1, players - 1)));
}
