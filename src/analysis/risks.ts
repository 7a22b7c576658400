import { cashOf, depositOf, purseOf, type Game, type Holder, type Player } from '../domain/index.js';
import {
  at,
  BILLED,
  BILLS,
  BOND_OFFERS,
  BUILDS,
  FEE_PARTS,
  FEES,
  LEVIES,
  LEVY,
  OF_CASH,
  OF_DEPOSIT,
  TURNS,
  type Row,
} from './channels.js';
import { Estate, estateOf, type Estates } from './estate.js';
import { isToThrow } from './horizon.js';
import type { Model } from './model.js';
import { turnsLostInJail } from './throws.js';

// What it costs a player to be short of money.

/** Fixed sums vary about their mean like this. */
const BILL_SIZES = [0.4, 0.9, 1.7];

/** A plot that charges rent now. */
export interface Rent {
  channel: number;
  carsOnly: boolean;
  rent: number;
  creditor: Holder;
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

export class Risks {
  constructor(
    private readonly game: Game,
    private readonly estates: Estates,
    private readonly rents: readonly Rent[],
    private readonly model: Model,
  ) {}

  /** What debts on the way ahead should cost beyond their sums, for a purse that has so much at hand. */
  private strain(
    player: Player,
    own: Estate,
    ahead: Row,
    atHand: number,
    inBank: number,
  ): { cost: number; ruin: number } {
    const { state } = this.game;
    const { model } = this;
    const { economy } = this.estates;
    const purse = purseOf(state, player.seat);
    const estate = estateOf(this.estates, purse);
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
  add(player: Player, own: Estate, turns: number): void {
    const { state, board } = this.game;
    const { model } = this;
    const { economy } = this.estates;
    const purse = purseOf(state, player.seat);
    const estate = estateOf(this.estates, purse);
    const [cash, deposit] = [cashOf(state, purse), depositOf(state, purse)];
    const money = cash + deposit;
    const charge = (ahead: Row, atHand: number, weight: number): void => {
      const { cost, ruin } = this.strain(player, own, ahead, atHand, money);
      const reached = weight * Math.min(1, turns / at(ahead, TURNS));
      estate.money -= reached * cost;
      own.ruin += reached * ruin;
    };
    const walk = economy.walkOf(player);
    charge(walk.soonFrom(player.square), money, 1);

    // One who may deal before the next throw can still split the money as is best.
    if (board.square(player.square).bank && !(state.turnSeat === player.seat && isToThrow(state))) return;
    const ahead = walk.untilBankFrom(player.square);
    own.wait = at(ahead, TURNS) + turnsLostInJail(player.jailTurns) + player.missedTurns;
    if (deposit > 0) {
      charge(ahead, cash, 1);
      charge(ahead, money, -1);
    }
    const usual = money * at(own.rate, OF_DEPOSIT) * at(ahead, TURNS);
    estate.money +=
      Math.min(1, turns / at(ahead, TURNS)) * (deposit * at(ahead, OF_DEPOSIT) + cash * at(ahead, OF_CASH) - usual);
    // A building is paid from the cash in hand, so a chance to build outside the bank may be missed.
    const missed = Math.max(0, Math.min(money, estate.buildingPrice) - cash) / Math.max(1, estate.buildingPrice);
    const delay = Math.min(turns, 1 / Math.max(1e-9, at(own.rate, BUILDS)));
    estate.money -= model.missedBuilding * at(ahead, BUILDS) * missed * estate.buildingRent * economy.rivals * delay;
  }
}
