import type { Holder, Player } from '../domain/index.js';
import type { Row } from './channels.js';
import { Economy } from './economy.js';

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
  /** The chance of a debt that it cannot pay, in the next few turns. */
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
  /** The same by owner, with the syndicate's. */
  byHolder: ReadonlyMap<Holder, Estate>;
  rounds: number;
}

export function estateOf({ byHolder }: Estates, holder: Holder): Estate {
  return byHolder.get(holder) as Estate;
}
