import { sum } from '../domain/edition/sums.js';
import {
  cashOf,
  isIn,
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
import { lastingNews } from '../domain/rules/news.js';
import {
  addRow,
  at,
  DIVIDENDS,
  emptyRow,
  FIXED,
  LEVY,
  NEWS,
  PER_BUILDING,
  PER_CAR,
  PER_PLOT,
  PROFIT,
  SQUARED,
  type Row,
} from './channels.js';
import { addBonds } from './bonds.js';
import { Economy, economyOf, scalesUnder, type PrintedPlot, type PrintedShare, type Scales } from './economy.js';
import { Estate, type Estates } from './estate.js';
import { turnsLeft } from './horizon.js';
import type { Model } from './model.js';
import { shareOutPool } from './pool.js';
import { costOfRaising, Risks, type Rent } from './risks.js';
import { MEAN_DIE, turnsLostInJail } from './throws.js';

// From a position to the few figures for each player that a projection needs.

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
  private readonly rents: Rent[] = [];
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
    if (state.syndicate) this.addPool(state.syndicate);
    this.news = newsLead(game, economy, rounds);
    this.estates = { economy, players, each: this.each, byHolder: this.byHolder, rounds };

    const table = standings(game);
    players.forEach((player, place) => {
      const standing = table.find(({ seat }) => seat === player.seat) as Standing;
      this.takeMoney(player, this.each[place] as Estate, standing);
    });
    this.doomed = doomedPlots(game, economy);
    state.plots.forEach((plot, index) => this.takePlot(plot, economy.plots[index] as PrintedPlot));
    state.shares.forEach(({ owner }, index) => this.takeShare(owner, economy.shares[index] as PrintedShare));
    addBonds(game, this.estates);
    this.takePending();
    const risks = new Risks(game, this.estates, this.rents, model);
    players.forEach((player, place) => risks.add(player, this.each[place] as Estate, turns[place] as number));
    if (state.syndicate) shareOutPool(game, state.syndicate, this.estates);
  }

  /** S5: each member's landing pays on all that it holds. */
  private addPool({ members }: Syndicate): void {
    const rate = emptyRow(this.game.board.edition);
    const pool = new Estate(rate, rate.slice(), 0);
    for (const seat of members) addRow(rate, this.estateOf(seatHolder(seat)).rate, 1);
    this.byHolder.set('syndicate', pool);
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
}

export function estatesIn(game: Game, model: Model): Estates {
  return new Assessor(game, model).estates;
}
