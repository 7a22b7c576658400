import { sum } from '../edition/sums.js';
import { seatHolder } from '../model/holders.js';
import { Play, type Game } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { cashOf } from '../model/seats.js';
import type { DebtStep } from '../model/steps.js';
import type { Claim } from '../model/transfer.js';
import { creditOf } from './members-plots.js';

// S6: how the money of a syndicate that is wound up is divided.

interface Part {
  seat: number;
  amount: number;
}

const GROUNDS = { reason: 'share-out', rule: 'S6' } as const;

function credited({ state }: Game, seats: readonly number[]): number {
  return sum(seats, (seat) => creditOf(state, seat));
}

/**
 * S8: the bank has the parts of those who resigned. It takes their share of a surplus, and bears that of a loss.
 * Returns what the pool could not pay it.
 */
export function settleWithBank(play: Play, owedOnNotes: number): number {
  const { members = [], resigned = [] } = play.state.syndicate ?? {};
  const free = cashOf(play.state, 'syndicate') - owedOnNotes;
  const part = Math.floor((free - credited(play, [...members, ...resigned])) / (members.length + resigned.length));
  const due = credited(play, resigned) + part * resigned.length;
  const paid = Math.min(due, Math.max(0, free));
  const grounds = { ...GROUNDS, rule: 'S8' } as const;
  if (paid < 0) play.pay('bank', 'syndicate', -paid, grounds);
  else play.pay('syndicate', 'bank', paid, grounds);
  return due - paid;
}

/** Each has their credit and an equal part of what is over or lacking. Odd kroner go one each in seat order. */
function partsOf(game: Game, members: readonly number[], money: number): Part[] {
  const rest = money - credited(game, members);
  const even = Math.floor(rest / members.length);
  const odd = rest - even * members.length;
  return members.map((seat, place) => ({ seat, amount: creditOf(game.state, seat) + even + (place < odd ? 1 : 0) }));
}

/** Where nobody pays in, those who would have to are left out, and the others bear it. */
function partsAboveZero(game: Game, members: readonly number[], money: number): Part[] {
  const even = Math.floor((money - credited(game, members)) / members.length);
  const paid = members.filter((seat) => creditOf(game.state, seat) + even >= 0);
  return paid.length < members.length ? partsAboveZero(game, paid, money) : partsOf(game, members, money);
}

/** Takes a sum off the claims, from the first, and gives what it took from each. */
function takeOff(claims: Claim[], amount: number): Claim[] {
  return claims.flatMap((claim) => {
    const taken = Math.min(amount, claim.amount);
    amount -= taken;
    claim.amount -= taken;
    return taken > 0 ? { creditor: claim.creditor, amount: taken } : [];
  });
}

/** Pays the pool out in seat order. Returns the debts of those whose parts are below zero, which make up the rest. */
export function shareOut(play: Play, members: readonly number[], owedToBank: number): DebtStep[] {
  const cash = cashOf(play.state, 'syndicate');
  const { membersOweTheirShortfall } = rulesOf(play.state);
  const parts = membersOweTheirShortfall
    ? partsOf(play, members, cash - owedToBank)
    : partsAboveZero(play, members, cash);
  const claims: Claim[] = parts
    .filter(({ amount }) => amount > 0)
    .map(({ seat, amount }) => ({ creditor: seatHolder(seat), amount }));
  if (membersOweTheirShortfall) claims.push({ creditor: 'bank', amount: owedToBank });
  for (const { creditor, amount } of takeOff(claims, cash)) play.pay('syndicate', creditor, amount, GROUNDS);
  return parts
    .filter(({ amount }) => amount < 0)
    .map(({ seat, amount }) => ({ type: 'debt', seat, claims: takeOff(claims, -amount), grounds: GROUNDS }));
}
