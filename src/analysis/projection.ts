import { sum } from '../domain/edition/sums.js';
import type { GameState } from '../domain/index.js';
import { at, BUILDS, IN_BANK, NOTE_DUE, OF_CASH, OF_DEPOSIT } from './channels.js';
import { Economy, type Offer } from './economy.js';
import { Estate, type Estates, type Option } from './estate.js';
import type { Model } from './model.js';

// Plays the rest of the game in a few steps, with money as a fluid: it is earned, and it buys up what the bank has left.

const STEPS = 8;
/** The logarithm of the most that money grows by in a step. An edition can print any interest. */
const MOST_GROWTH = 3;
/** Rounds. A car is bought and a mortgage redeemed anywhere, so neither waits long. */
const OPTION_WAIT = 2;
/** The part of its price that a thing fetches when it has to be sold. */
const FETCHES = 0.7;

export interface Projection {
  /** Each estate's wealth at the end. */
  wealth: number[];
  /** How much that varies, in kroner squared. */
  variance: number[];
}

/** What is bought in one step, for each krone. */
class Basket {
  price = 0;
  income = 0;
  rent = 0;
  buildingPrice = 0;
  buildingRent = 0;
}

/** The bank's offers, which go in their order. */
class Market {
  private readonly offers: Offer[];
  private next = 0;
  /** The part of the next offer that is gone. */
  private gone = 0;

  constructor({ plots, shares }: GameState, { offers }: Economy) {
    // What a syndicate holds comes back to the bank.
    this.offers = offers.filter(({ isPlot, index }) => {
      const owner = (isPlot ? plots : shares)[index]?.owner;
      return owner === 'bank' || owner === 'syndicate';
    });
  }

  get meanPrice(): number {
    return sum(this.offers, ({ price }) => price) / Math.max(1, this.offers.length);
  }

  get bestYield(): number {
    const share = this.offers.find(({ isPlot }) => !isPlot);
    return share ? share.income / share.price : 0;
  }

  sell(demand: number): Basket {
    const basket = new Basket();
    for (let offer = this.offers[this.next]; offer && basket.price < demand; offer = this.offers[this.next]) {
      const wanted = (demand - basket.price) / offer.price;
      const part = Math.min(1 - this.gone, wanted);
      basket.price += part * offer.price;
      basket.income += part * offer.income;
      basket.rent += part * offer.rent;
      basket.buildingPrice += part * offer.buildingPrice;
      basket.buildingRent += part * offer.buildingRent;
      this.gone += part;
      if (part === wanted) break;
      [this.next, this.gone] = [this.next + 1, 0];
    }
    return basket;
  }
}

/** Of something that happens after a mean `wait`: its chance within a step, and the part of the step that then follows it. */
function within(step: number, wait: number): [chance: number, after: number] {
  const rate = step / Math.max(wait, 1e-6);
  if (rate < 1e-6) return [0, 0.5];
  const chance = 1 - Math.exp(-rate);
  return [chance, 1 / chance - 1 / rate];
}

class Projector {
  private readonly market: Market;
  private readonly rivals: number;
  private readonly purchases: number;
  /** What money earned a round in the market, in the latest step. */
  private marketYield: number;
  /** For each step: what a krone of money earned a round by being invested, and the part of the money that was. */
  private readonly returns: [perRound: number, invested: number][] = [];
  private readonly shocks: number[][] = [];

  constructor(
    state: GameState,
    private readonly estates: Estates,
    private readonly model: Model,
  ) {
    const { economy } = estates;
    this.market = new Market(state, economy);
    this.rivals = economy.rivals;
    this.marketYield = this.market.bestYield;
    // R2: a share and a plot in each turn in the bank.
    this.purchases = 2 * at(economy.rate, IN_BANK) * this.market.meanPrice;
  }

  run(): Projection {
    const { each, rounds, economy } = this.estates;
    const step = rounds / STEPS;
    for (let done = 0; done < STEPS && step > 0; done++) this.advance(step, rounds - done * step, done === 0);

    // A krone that comes early is invested, and so counts for more than one at the end.
    const interest = this.model.saving * at(economy.rate, OF_DEPOSIT) * step;
    const variance = each.map(() => 0);
    for (let index = this.returns.length - 1, worth = 1, flow = 0; index >= 0; index--) {
      const [perRound, invested] = this.returns[index] as [number, number];
      worth = (1 - invested) * worth * (1 + interest) + invested * (1 + perRound * flow);
      flow += worth * step;
      this.shocks[index]?.forEach(
        (shock, place) => (variance[place] = (variance[place] as number) + shock * step * worth ** 2),
      );
    }
    return { wealth: each.map(({ money, assets }) => money + assets), variance };
  }

  private advance(step: number, left: number, isFirst: boolean): void {
    const { model } = this;
    const { each, economy } = this.estates;
    const usualWait = 1 / Math.max(1e-9, at(economy.rate, IN_BANK));
    const gains = each.map((estate) => this.earn(estate, step));
    const timings = each.map(({ wait }) => within(step, model.wait * usualWait + (isFirst ? wait : usualWait)));
    const demands = each.map((estate, place) => {
      let spare = this.build(estate, step, estate.money + (gains[place] as number) * model.reinvested);
      spare = this.take(estate, estate.car, step, left, spare);
      spare = this.take(estate, estate.redemption, step, left, spare);
      return Math.min(this.purchases * step, Math.max(0, spare) * (timings[place]?.[0] as number));
    });
    const demand = sum(demands, Number);
    const basket = this.market.sell(demand);
    const perKrone = basket.price > 0 ? (basket.income + basket.rent * this.rivals) / basket.price : 0;
    const sold = demand > 0 ? basket.price / demand : 0;

    each.forEach((estate, place) => {
      const part = demand > 0 ? (demands[place] as number) / demand : 0;
      const rest = step * (timings[place]?.[1] as number);
      this.invest(estate, part * basket.price, part * basket.income, part * basket.rent, rest);
      estate.buildingPrice += part * basket.buildingPrice;
      estate.buildingRent += part * basket.buildingRent;
      estate.money += gains[place] as number;
    });
    for (const estate of each) this.sellOff(estate);
    this.marketYield = perKrone * sold;
    this.returns.push([perKrone, sold * (timings[0]?.[0] as number)]);
    this.shocks.push(each.map(({ variance }) => variance));
  }

  private earn(estate: Estate, step: number): number {
    const { rate, money, wages, income, outlay } = estate;
    const repaid = estate.note * (1 - Math.exp(-at(rate, NOTE_DUE) * step));
    estate.note -= repaid;
    estate.assets += repaid;
    const interest =
      Math.max(0, money) *
      Math.expm1(Math.min(MOST_GROWTH, this.model.saving * Math.max(at(rate, OF_DEPOSIT), at(rate, OF_CASH)) * step));
    return (wages + income - outlay) * step + interest - repaid;
  }

  /** Builds as far as the money and the chances to build go, and gives the money that is left. */
  private build(estate: Estate, step: number, money: number): number {
    if (estate.buildingPrice <= 0 || money <= 0) return money;
    const [chance, after] = within(step, this.model.buildingWait / Math.max(1e-9, at(estate.rate, BUILDS)));
    const part = chance * Math.min(1, money / estate.buildingPrice);
    const [price, rent] = [part * estate.buildingPrice, part * estate.buildingRent];
    estate.buildingPrice -= price;
    estate.buildingRent -= rent;
    this.invest(estate, price, 0, rent, step * after);
    return money - price;
  }

  /** The new income also runs for the `rest` of this step. */
  private invest(estate: Estate, price: number, income: number, rent: number, rest: number): void {
    const { each, economy } = this.estates;
    const added = income + rent * this.rivals * this.model.rentCollected;
    const forgone = price * this.model.saving * at(estate.rate, OF_DEPOSIT);
    estate.money += (added - forgone) * rest - price;
    estate.assets += price;
    estate.income += added;
    estate.variance += (added * (2 * estate.income - added)) / economy.payDays;
    for (const other of rent > 0 ? each : []) {
      if (other === estate) continue;
      other.outlay += rent;
      other.money -= rent * rest;
    }
  }

  /** Takes an option as far as it pays better than the market, and pays at all. Gives the money that is left. */
  private take(estate: Estate, option: Option, step: number, left: number, money: number): number {
    const { price, counts, income } = option;
    if (price <= 0 || money <= 0) return money;
    const own = (income - (price - counts) / left) / price;
    if (own <= 0) return money;
    const [chance, after] = within(step, OPTION_WAIT);
    const part = chance * Math.min(1, money / price) * (own ** 4 / (own ** 4 + this.marketYield ** 4));
    option.price -= part * price;
    option.counts -= part * counts;
    option.income -= part * income;
    this.invest(
      estate,
      part * price,
      option.isRent ? 0 : part * income,
      option.isRent ? (part * income) / this.rivals : 0,
      step * after,
    );
    estate.assets -= part * (price - counts);
    return money - part * price;
  }

  /** An estate that owes more than it has sells a part of everything, and loses that part of its income. */
  private sellOff(estate: Estate): void {
    if (estate.money >= 0 || estate.assets <= 0) return;
    const part = Math.min(1, -estate.money / (FETCHES * estate.assets));
    estate.money += part * FETCHES * estate.assets;
    estate.assets *= 1 - part;
    estate.income *= 1 - part;
  }
}

/** It uses the estates up. */
export function project(state: GameState, estates: Estates, model: Model): Projection {
  return new Projector(state, estates, model).run();
}
