import type { Edition } from '../domain/index.js';

// A row holds what some landings bring, as a factor for each kind of holding. So one row serves any player.

/** Kroner. */
export const FIXED = 0;
/** Kroner of profit, which news can scale. */
export const PROFIT = 1;
/** Parts of the cash, of the deposit, and of the printed price of the shares. */
export const OF_CASH = 2;
export const OF_DEPOSIT = 3;
export const OF_SHARES = 4;
/** Kroner for each. */
export const PER_SHARE = 5;
export const PER_BUILDING = 6;
export const PER_PLOT = 7;
export const PER_CAR = 8;
/** The part of the price of others' shares that the owner of a plot in their group pays them. */
export const LEVY = 9;
/** How many times a note falls due, building is allowed, news is drawn, and a turn is played or lost. */
export const NOTE_DUE = 10;
export const BUILDS = 11;
export const NEWS = 12;
export const TURNS = 13;
export const LOST_TURNS = 14;
/** How many turns end in the bank. */
export const IN_BANK = 15;
/** How many bond draws are held, and then the sums of their first, second and third prizes. */
export const BOND_DRAWS = 16;
export const PRIZES = 17;
/** The sum of the squares of the fixed sums, which tells how much they vary. */
export const SQUARED = 20;
/** How many fixed sums fall due, and what they come to. Likewise for fees on shares, and then how many levies. */
export const BILLS = 21;
export const BILLED = 22;
export const FEES = 23;
export const FEE_PARTS = 24;
export const LEVIES = 25;
/** How many bonds are offered. */
export const BOND_OFFERS = 26;
/** How much the effects that no other channel follows can upset a fortune: the sum of the squares of the parts that they move. */
export const UPSETS = 27;
/** For each group: how many times its shares pay their printed dividend. The landings on each plot follow these. */
export const DIVIDENDS = 28;

export type Row = Float64Array<ArrayBuffer>;

/** Where an edition's plots begin in a row. They are in the order of its deeds. */
export function plotsAt({ groups }: Edition): number {
  return DIVIDENDS + groups.length;
}

export function emptyRow(edition: Edition): Row {
  return new Float64Array(plotsAt(edition) + edition.deeds.length);
}

export function at(row: Row, channel: number): number {
  return row[channel] as number;
}

export function add(row: Row, channel: number, amount: number): void {
  row[channel] = at(row, channel) + amount;
}

export function addRow(row: Row, other: Row, weight: number): Row {
  for (let channel = 0; channel < row.length; channel++) add(row, channel, weight * at(other, channel));
  return row;
}
