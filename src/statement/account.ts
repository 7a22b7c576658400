import type { Purse } from '../domain/index.js';
import type { Cause, Column, Heading } from './causes.js';
import { split, type Weight } from './dividends.js';

/** What one event did to one player's wealth. */
export interface Posting {
  seat: number;
  amount: number;
  heading: Heading;
  /** The other side of a payment between players. */
  rival?: Purse;
  /** For a dividend: the shares that it is paid for. */
  weights?: readonly Weight[];
}

export interface Yield extends Record<Column, number> {
  /** All that it has added to the player's wealth, or taken from it. */
  gain: number;
}

export interface Payments {
  paid: number;
  received: number;
}

function entryOf<Key, Value>(entries: Map<Key, Value>, key: Key, empty: Value): Value {
  if (!entries.has(key)) entries.set(key, { ...empty });
  return entries.get(key) as Value;
}

function copyOf<Key, Value>(entries: Map<Key, Value>): Map<Key, Value> {
  return new Map([...entries].map(([key, value]) => [key, { ...value }]));
}

const NO_YIELD: Yield = { cost: 0, earned: 0, raised: 0, gain: 0 };
export const NO_PAYMENTS: Payments = { paid: 0, received: 0 };

/** One player's totals. */
export class Account {
  constructor(
    readonly lines = new Map<Cause, number>(),
    readonly plots = new Map<number, Yield>(),
    readonly shares = new Map<string, Yield>(),
    readonly rivals = new Map<Purse, Payments>(),
  ) {}

  copy(): Account {
    return new Account(new Map(this.lines), copyOf(this.plots), copyOf(this.shares), copyOf(this.rivals));
  }

  /** With a `sign` of -1 it strikes the posting out again. */
  post({ amount, heading, rival, weights = [] }: Posting, sign: 1 | -1): void {
    const { causeOfLoss, square, share } = heading;
    // What one player pays another for a thing is raised by the seller.
    const column = heading.column === 'cost' && rival && amount > 0 ? 'raised' : heading.column;
    const cause = (amount < 0 ? causeOfLoss : undefined) ?? heading.cause;
    this.lines.set(cause, (this.lines.get(cause) ?? 0) + sign * amount);
    if (rival) entryOf(this.rivals, rival, NO_PAYMENTS)[amount < 0 ? 'paid' : 'received'] += sign * Math.abs(amount);
    // Rent and dividends that a player pays are for somebody else's plot or share.
    if (cause === causeOfLoss) return;

    const add = (to: Yield, part: number): void => {
      to.gain += sign * part;
      if (column) to[column] += sign * (column === 'cost' ? -part : part);
    };
    if (square !== undefined) add(entryOf(this.plots, square, NO_YIELD), amount);
    if (share !== undefined) add(entryOf(this.shares, share, NO_YIELD), amount);
    for (const [id, part] of split(amount, weights)) add(entryOf(this.shares, id, NO_YIELD), part);
  }
}
