import { sum } from '../domain/edition/sums.js';
import {
  cashOf,
  depositOf,
  DIE_FACES,
  fortuneOf,
  isIn,
  playerAt,
  plotsOf,
  purseBehind,
  purseOf,
  seatHolder,
  standings,
  type Game,
  type Holder,
  type Player,
  type Plot,
  type Standing,
  type Syndicate,
} from '../domain/index.js';
import { loanOn, plotProceeds, printedPrice } from '../domain/rules/buy-back.js';
import { amountOwed } from '../domain/rules/claims.js';
import { plotsToDemand } from '../domain/rules/forced-sale.js';
import { buildingProceeds } from '../domain/rules/members-plots.js';
import { lastingNews } from '../domain/rules/news.js';
import { unsharedIn, wayLeft } from '../domain/rules/parts.js';
import {
  addRow,
  at,
  BILLED,
  BILLS,
  BOND_DRAWS,
  BOND_OFFERS,
  BUILDS,
  DIVIDENDS,
  emptyRow,
  FEE_PARTS,
  FEES,
  FIXED,
  LEVIES,
  LEVY,
  NEWS,
  OF_CASH,
  OF_DEPOSIT,
  PER_BUILDING,
  PER_CAR,
  PER_PLOT,
  PRIZES,
  PROFIT,
  SQUARED,
  TURNS,
  type Row,
} from './channels.js';
import { Economy, economyOf, scalesUnder, type PrintedPlot, type PrintedShare, type Scales } from './economy.js';
import { isToThrow, turnsLeft } from './horizon.js';
import type { Model } from './model.js';
import { MEAN_DIE, THROWS, turnsLostInJail, type Throw } from './throws.js';

// From a position to the few figures for each player that a projection needs.

/** Something that a player can buy before any throw, and that is nobody else's to buy. */
export interface Option {
  price: number;
  /** What it adds to the assets, and to the income. */
  counts: number;
  income: number;
  isRent: boolean;
}

/** A player's affairs. Sums are kroner, and incomes are kroner a round. */
export class Estate {
  /** Cash and deposit, with what the squares just ahead should add or take. */
  money = 0;
  /** All else that wealth counts. */
  assets = 0;
  /** What does not come from holdings, what does, and what is paid to the others for theirs. */
  wages = 0;
  income = 0;
  outlay = 0;
  /** How much a round's income varies, in kroner squared. */
  variance = 0;
  /** What the buildings that it lacks would cost, and the rent that they would add from each rival. */
  buildingPrice = 0;
  buildingRent = 0;
  readonly car: Option = { price: 0, counts: 0, income: 0, isRent: false };
  /** All its mortgages together. */
  readonly redemption: Option = { price: 0, counts: 0, income: 0, isRent: true };
  note = 0;
  /** Rounds until it can buy in the bank. */
  wait = 0;
  /** The chance of a debt that it cannot pay, before it next reaches the bank. */
  ruin = 0;
  /** What it could raise by loans, and by sales. */
  credit = 0;
  saleable = 0;
  smallestSale = Infinity;
  /** The printed dividends and prices of its shares, and the prices of those that it pays a levy on. */
  dividends = 0;
  shares = 0;
  levied = 0;

  constructor(
    readonly rate: Row,
    /** What its square and its place in the round bring beyond the rate. */
    readonly lead: Row,
    readonly extraTurns: number,
  ) {}

  /** Books what the landings bring: `perRound` by the rate, and `inLead` by the lead. */
  earn(perRound: number, inLead: number): void {
    this.income += perRound;
    this.money += inLead + perRound * this.extraTurns;
  }
}

export interface Estates {
  economy: Economy;
  /** Those who are still in, and an estate for each. */
  players: readonly Player[];
  each: Estate[];
  rounds: number;
}

/** What it costs to raise a sum at once. Loans come first. A sale loses more than the bank pays, and takes a whole share. */
export function costOfRaising({ credit, smallestSale }: Estate, shortfall: number, model: Model): number {
  if (shortfall <= 0) return 0;
  if (shortfall <= credit) return model.loanCost * shortfall;
  return (
    model.loanCost * credit +
    model.saleCost * Math.max(shortfall - credit, Number.isFinite(smallestSale) ? smallestSale : 0)
  );
}

/** The news in force, for as long as it should last, on top of the mean of all news. */
function newsLead(game: Game, economy: Economy, rounds: number): Scales {
  const now = scalesUnder(lastingNews(game));
  const lasts = Math.min(rounds, 1 / Math.max(1e-9, at(economy.rate, NEWS) * (economy.rivals + 1)));
  const lead = (kind: keyof Scales): number => (now[kind] - economy.scales[kind]) * lasts;
  return { profit: lead('profit'), dividends: lead('dividends'), levy: lead('levy'), rent: lead('rent') };
}

/** R15: the plots that somebody can make their owners sell. Only a group's first share, or the big one, can give the right. */
function doomedPlots({ state, board }: Game, { keyShares }: Economy): Plot[] {
  const doomed: Plot[] = [];
  for (const { index, group } of keyShares) {
    const purse = state.shares[index]?.owner ?? 'bank';
    if (purse !== 'bank') doomed.push(...plotsToDemand({ state, board, purse }, group));
  }
  return doomed;
}

/** Fixed sums vary about their mean like this. */
const BILL_SIZES = [0.4, 0.9, 1.7];

/** Fills in the estates of one position. */
class Assessor {
  readonly estates: Estates;
  private readonly economy: Economy;
  private readonly each: Estate[];
  private readonly players: Player[];
  private readonly byHolder = new Map<Holder, Estate>();
  private readonly news: Scales;
  /** By group: the estates that own a plot in it. */
  private readonly landlords: Estate[][] = [];
  private readonly rents: { channel: number; carsOnly: boolean; rent: number; creditor: Holder }[] = [];
  private readonly pool: Estate | null;
  private readonly doomed: readonly Plot[];

  constructor(
    private readonly game: Game,
    private readonly model: Model,
  ) {
    const { state, board } = game;
    const players = (this.players = state.players.filter(isIn));
    const economy = (this.economy = economyOf(board, players.length));
    const turns = turnsLeft(state, players);
    const rounds = sum(turns, Number) / players.length;
    this.each = players.map((player, place) => {
      const { square, seat, jailTurns, missedTurns } = player;
      const own = Math.max(0, (turns[place] as number) - missedTurns - turnsLostInJail(jailTurns));
      const walk = economy.walkOf(player);
      const estate = new Estate(walk.rate, walk.leadFrom(square, own), own - rounds);
      this.byHolder.set(seatHolder(seat), estate);
      return estate;
    });
    this.pool = state.syndicate && this.poolOf(state.syndicate);
    this.news = newsLead(game, economy, rounds);
    this.estates = { economy, players, each: this.each, rounds };

    const table = standings(game);
    players.forEach((player, place) => {
      const standing = table.find(({ seat }) => seat === player.seat) as Standing;
      this.takeMoney(player, this.each[place] as Estate, standing);
    });
    this.doomed = doomedPlots(game, economy);
    state.plots.forEach((plot, index) => this.takePlot(plot, economy.plots[index] as PrintedPlot));
    state.shares.forEach(({ owner }, index) => this.takeShare(owner, economy.shares[index] as PrintedShare));
    this.takeBonds();
    this.takePending();
    players.forEach((player, place) => this.takeRisks(player, this.each[place] as Estate, turns[place] as number));
    if (state.syndicate && this.pool) this.shareOut(state.syndicate, this.pool);
  }

  /** S5: each member's landing pays on all that it holds. */
  private poolOf({ members }: Syndicate): Estate {
    const rate = emptyRow(this.game.board.edition);
    const pool = new Estate(rate, rate.slice(), 0);
    for (const seat of members) addRow(rate, this.estateOf(seatHolder(seat)).rate, 1);
    this.byHolder.set('syndicate', pool);
    return pool;
  }

  private estateOf(holder: Holder): Estate {
    return this.byHolder.get(holder) as Estate;
  }

  private takeMoney({ car, note, laps }: Player, estate: Estate, { wealth, cash, deposit, syndicate }: Standing): void {
    const { rate, lead } = estate;
    const { profit } = this.economy.scales;
    const wagesIn = (row: Row, hasCar = car): number =>
      at(row, FIXED) + at(row, PROFIT) * profit + (hasCar ? at(row, PER_CAR) : 0);
    estate.wages = wagesIn(rate);
    estate.money = cash + deposit + syndicate + wagesIn(lead) + estate.wages * estate.extraTurns;
    estate.money += at(rate, PROFIT) * this.news.profit;
    if (!car) estate.car.price = this.game.board.edition.carPrice;
    if (!car) estate.car.income = wagesIn(this.economy.byCar.rate, true) - estate.wages;
    estate.assets = wealth - cash - deposit - syndicate;
    estate.note = note?.debtor === 'syndicate' ? 0 : (note?.amount ?? 0);
    estate.variance = laps > 0 ? at(rate, SQUARED) : at(rate, SQUARED) / 2;
  }

  private takePlot(plot: Plot, printed: PrintedPlot): void {
    const { owner, builtBy, mortgage } = plot;
    if (owner === 'bank') return;
    const { state, board } = this.game;
    const { channel, carsOnly, group, buildingPrice, builtRent, traffic } = printed;
    const estate = this.estateOf(owner);
    if (this.doomed.includes(plot)) {
      estate.money += plotProceeds(this.game, plot);
      estate.assets -= printedPrice(board, plot) - (mortgage?.loan ?? 0);
      return;
    }
    const { rate, lead } = estate;
    const rent = builtBy ? builtRent : printed.rent;
    const upkeep = (row: Row): number => at(row, PER_PLOT) + (builtBy ? at(row, PER_BUILDING) : 0);
    estate.earn(upkeep(rate), upkeep(lead));
    if (group >= 0 && !this.landlords[group]?.includes(estate)) (this.landlords[group] ??= []).push(estate);
    if (!builtBy && buildingPrice > 0) {
      estate.buildingPrice += buildingPrice;
      estate.buildingRent += (builtRent - rent) * traffic;
    }
    const loan = loanOn(board, plot);
    estate.credit += loan;
    estate.saleable += Math.max(0, plotProceeds(this.game, plot) - loan);
    if (mortgage) {
      if (mortgage.redemption === null) return;
      estate.redemption.price += mortgage.redemption;
      estate.redemption.counts += mortgage.loan;
      estate.redemption.income += rent * traffic * this.economy.rivals;
      return;
    }
    const purse = purseBehind(state, owner);
    this.rents.push({ channel, carsOnly, rent, creditor: purse });
    this.players.forEach(({ seat, car }, place) => {
      const visitor = this.each[place] as Estate;
      if ((carsOnly && !car) || purseOf(state, seat) === purse) return;
      const landings = at(visitor.rate, channel);
      const perRound = rent * landings * this.economy.scales.rent;
      const early = rent * (at(visitor.lead, channel) + landings * this.news.rent) + perRound * visitor.extraTurns;
      this.pass(visitor, estate, perRound, early, rent);
    });
  }

  /** A payment between two players, of about `size` each time. */
  private pass(payer: Estate, payee: Estate, perRound: number, early: number, size: number): void {
    payer.outlay += perRound;
    payee.income += perRound * this.model.rentCollected;
    payer.money -= early;
    payee.money += early;
    payer.variance += perRound * size;
    payee.variance += perRound * size;
  }

  private takeShare(owner: Holder, share: PrintedShare): void {
    if (owner === 'bank') return;
    const { economy, news } = this;
    const estate = this.estateOf(owner);
    const dividends = share.dividend * at(estate.rate, DIVIDENDS + share.group);
    estate.earn(
      economy.shareIncome(share, estate.rate),
      economy.shareIncome(share, estate.lead) + dividends * news.dividends,
    );
    // All of a player's shares pay at once, so their dividends vary together.
    estate.variance += dividends * (2 * estate.dividends + share.dividend);
    estate.dividends += share.dividend;
    if (estate.car.price > 0)
      estate.car.income += economy.shareIncome(share, economy.byCar.rate) - economy.shareIncome(share, estate.rate);
    estate.shares += share.price;
    estate.saleable += share.buyBack;
    if (share.buyBack > 0) estate.smallestSale = Math.min(estate.smallestSale, share.buyBack);
    for (const payer of this.landlords[share.group] ?? []) {
      if (payer === estate) continue;
      payer.levied += share.price;
      const perRound = share.price * at(payer.rate, LEVY) * economy.scales.levy;
      const early = share.price * at(payer.lead, LEVY) + perRound * payer.extraTurns;
      this.pass(payer, estate, perRound, early, 0);
    }
  }

  /** R13: a bond is worth its prizes until it wins, or until the end. */
  private takeBonds(): void {
    const { bonds, setup, steps } = this.game.state;
    const drawn = steps.find((step) => step.type === 'throw' && step.purpose === 'bond-draw');
    const { rate } = this.economy;
    for (const { number, owner } of bonds) {
      const odds = owner === 'bank' ? undefined : BOND_ODDS[number];
      if (!odds) continue;
      const perRound = sum(odds.prizes, (chance) => chance.part * at(rate, PRIZES + chance.place));
      const wins = setup.rules.winningBondReturns ? odds.any * at(rate, BOND_DRAWS) : 0;
      const estate = this.estateOf(owner);
      // A prize that comes late is not invested, so only a part of it counts as money now.
      const stays = drawn && wins > 0 ? 1 - odds.any : 1;
      const lasts = wins > 0 ? (stays * (1 - Math.exp(-wins * this.estates.rounds))) / wins : 0;
      estate.money += sum(odds.prizes, ({ part, place }) => part * (drawn?.prizes[place] ?? 0));
      if (wins === 0) estate.income += perRound;
      estate.money += (perRound * lasts) / 2;
      estate.assets += (perRound * lasts) / 2;
    }
  }

  /** Debts that have arisen, and a profit that has yet to be thrown for. */
  private takePending(): void {
    const { state } = this.game;
    for (const step of state.steps) {
      const payer = 'seat' in step ? this.byHolder.get(purseOf(state, step.seat)) : undefined;
      if (!payer) continue;
      if (step.type === 'throw' && step.purpose === 'profit') {
        payer.money += 2 * MEAN_DIE * step.perPip * scalesUnder(lastingNews(this.game)).profit;
      }
      if (step.type !== 'debt') continue;
      const owed = amountOwed(step);
      payer.money -= owed + costOfRaising(payer, owed - cashOf(state, purseOf(state, step.seat)), this.model);
      if (step.grounds.reason === 'note-repayment') [payer.assets, payer.note] = [payer.assets + owed, 0];
      for (const { creditor, amount } of step.claims) {
        const payee = this.byHolder.get(creditor);
        if (payee) payee.money += amount;
      }
    }
  }

  /** What debts on the way ahead should cost beyond their sums, for a purse that has so much at hand. */
  private strain(
    player: Player,
    own: Estate,
    ahead: Row,
    atHand: number,
    inBank: number,
  ): { cost: number; ruin: number } {
    const { state } = this.game;
    const { economy, model } = this;
    const purse = purseOf(state, player.seat);
    const estate = this.estateOf(purse);
    const earned = (model.incomeInHand * estate.income * at(ahead, TURNS)) / 2;
    const deposit = state.setup.rules.depositForDebt === 'never' ? 0 : inBank - atHand;
    const means = atHand + earned + estate.credit + estate.saleable + deposit;
    const strain = { cost: 0, ruin: 0 };
    const meet = (chance: number, debt: number, money = atHand): void => {
      if (debt > means) strain.ruin += chance;
      else strain.cost += chance * costOfRaising(estate, debt - money - earned, model);
    };
    for (const { channel, carsOnly, rent, creditor } of this.rents) {
      if (creditor !== purse && (player.car || !carsOnly)) meet(at(ahead, channel), rent);
    }
    const [bills, fees, levies] = [at(ahead, BILLS), at(ahead, FEES), at(ahead, LEVIES)];
    for (const size of bills > 0 ? BILL_SIZES : []) meet(bills / BILL_SIZES.length, (size * at(ahead, BILLED)) / bills);
    // These two are mostly met in the bank, where the deposit is at hand.
    if (fees > 0) meet(fees, (estate.shares * at(ahead, FEE_PARTS)) / fees, inBank);
    if (levies > 0) meet(levies, (own.levied * at(ahead, LEVY)) / levies, inBank);
    if (atHand < this.game.board.edition.bonds.price)
      strain.cost += at(ahead, BOND_OFFERS) * economy.bondWorth * model.missedBond;
    return strain;
  }

  /** What turns on how much money there is, and on how it is split between cash and deposit. */
  private takeRisks(player: Player, own: Estate, turns: number): void {
    const { state, board } = this.game;
    const { economy, model } = this;
    const purse = purseOf(state, player.seat);
    const estate = this.estateOf(purse);
    const [cash, deposit] = [cashOf(state, purse), depositOf(state, purse)];
    const money = cash + deposit;
    const bear = (ahead: Row, atHand: number, weight: number): void => {
      const { cost, ruin } = this.strain(player, own, ahead, atHand, money);
      const reached = weight * Math.min(1, turns / at(ahead, TURNS));
      estate.money -= reached * cost;
      own.ruin += reached * ruin;
    };
    const walk = economy.walkOf(player);
    bear(walk.soonFrom(player.square), money, 1);

    // One who may deal before the next throw can still split the money as is best.
    if (board.square(player.square).bank && !(state.turnSeat === player.seat && isToThrow(state))) return;
    const ahead = walk.untilBankFrom(player.square);
    own.wait = at(ahead, TURNS) + turnsLostInJail(player.jailTurns) + player.missedTurns;
    if (deposit > 0) {
      bear(ahead, cash, 1);
      bear(ahead, money, -1);
    }
    const usual = money * at(own.rate, OF_DEPOSIT) * at(ahead, TURNS);
    estate.money +=
      Math.min(1, turns / at(ahead, TURNS)) * (deposit * at(ahead, OF_DEPOSIT) + cash * at(ahead, OF_CASH) - usual);
    // A building is paid from the cash in hand, so a chance to build outside the bank may be missed.
    const missed = Math.max(0, Math.min(money, estate.buildingPrice) - cash) / Math.max(1, estate.buildingPrice);
    const delay = Math.min(turns, 1 / Math.max(1e-9, at(own.rate, BUILDS)));
    estate.money -= model.missedBuilding * at(ahead, BUILDS) * missed * estate.buildingRent * economy.rivals * delay;
  }

  /** S6, S8: the members get the pool's income while it lasts, bear the loss on its sales, and end even. */
  private shareOut(syndicate: Syndicate, pool: Estate): void {
    const { game } = this;
    const { state } = game;
    const { members, resigned = [], director } = syndicate;
    const pace = MEAN_DIE * (playerAt(state, director).car ? 2 : 1);
    const lasts = Math.max(1, wayLeft(game, syndicate) / pace);
    const reached = Math.min(1, this.estates.rounds / lasts);
    const { shares, plots, buildings } = fortuneOf(game, 'syndicate');
    const loans = sum(plotsOf(state, 'syndicate'), ({ mortgage }) => mortgage?.loan ?? 0);
    const onOthersPlots = state.plots.filter(({ builtBy, owner }) => builtBy === 'syndicate' && owner !== 'syndicate');
    const fetched = pool.credit + pool.saleable + sum(onOthersPlots, ({ square }) => buildingProceeds(game, square));
    const lost = reached === 1 ? shares + plots + buildings - loans - fetched : 0;
    const gain = pool.money + (pool.income - pool.outlay) * lasts * reached - lost;
    const unshared = unsharedIn(game, syndicate);
    const parts = members.length + resigned.length;
    const even = sum(Object.values(unshared), Number) / parts;
    for (const seat of members) {
      const estate = this.estateOf(seatHolder(seat));
      estate.money += gain / parts + reached * (even - (unshared[seatHolder(seat)] ?? 0));
      estate.variance += (pool.variance * Math.min(1, lasts / this.estates.rounds)) / parts ** 2;
      estate.wait += lasts * reached;
      // A building of the syndicate's comes down at the winding-up, and takes its rent along.
      for (const { square, owner } of reached === 1 ? onOthersPlots : []) {
        if (owner !== seatHolder(seat)) continue;
        const { rent, builtRent, buildingPrice, traffic } = this.economy.plots[
          state.plots.findIndex((plot) => plot.square === square)
        ] as PrintedPlot;
        const added = (builtRent - rent) * traffic;
        estate.income -= added * this.economy.rivals;
        estate.buildingPrice += buildingPrice;
        estate.buildingRent += added;
        for (const other of this.each) {
          if (other !== estate) other.outlay -= added;
          if (members.some((member) => this.estateOf(seatHolder(member)) === other))
            other.money += (added * (this.each.length - members.length) * lasts) / parts;
        }
      }
    }
  }
}

/** By a bond's number: its chance of each prize in a draw, and of any. */
const BOND_ODDS = Array.from({ length: 2 * DIE_FACES + 1 }, (_, number) => {
  const winners = ({ dice, pips }: Throw): number[] => [pips, Math.max(...dice), Math.min(...dice)];
  const chanceThat = (wins: (numbers: number[]) => boolean): number =>
    sum(THROWS[2], (one) => (wins(winners(one)) ? one.chance : 0));
  return {
    prizes: [0, 1, 2].map((place) => ({ place, part: chanceThat((numbers) => numbers[place] === number) })),
    any: chanceThat((numbers) => numbers.includes(number)),
  };
});

export function estatesIn(game: Game, model: Model): Estates {
  return new Assessor(game, model).estates;
}
