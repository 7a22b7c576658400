// S3, S6, S8: all that may pass between a syndicate's members from version 3 of the rules on.
import { sum } from '../domain/edition/sums.js';
import { fold, isIn, playerAt, seatHolder } from '../domain/index.js';
import type { Claim, Game, GameEvent, GameState, Holder } from '../domain/index.js';
import { creditOf } from '../domain/rules/members-plots.js';
import { reckonStandings } from '../domain/rules/standings.js';
import { ODD_KRONE, type Move } from './move.js';

/** Two parts are each rounded, before and after. */
const ROUNDING = 2 * ODD_KRONE;

const WHAT_WEALTH_COUNTS = ['balances', 'players', 'plots', 'shares', 'bonds', 'syndicate'] as const;

/** The game just before the event at this place in the move, or after the move if there is none. */
function gameAt({ board, before, events, after }: Move, place: number): Game {
  return { board, state: place < 0 ? after : fold(before, events.slice(0, place)) };
}

function placeOf({ events }: Move, wanted: (event: GameEvent) => boolean, from = 0): number {
  return events.findIndex((event, place) => place >= from && wanted(event));
}

function wealthOf(game: Game, seat: number): number {
  return reckonStandings(game, null).find((standing) => standing.seat === seat)?.wealth ?? 0;
}

function salaryOf({ syndicate, balances }: GameState, seat: number): number {
  return seat === syndicate?.director ? balances.salary : 0;
}

/** Each member's stake, without the salary and the credit for the member's own plots. */
function partsIn(game: Game): Map<number, number> {
  const { state } = game;
  const members = reckonStandings(game, null).filter(({ seat }) => state.syndicate?.members.includes(seat));
  return new Map(
    members.map(({ seat, syndicate }) => [seat, syndicate - creditOf(state, seat) - salaryOf(state, seat)]),
  );
}

/** How many squares the director has yet to go. Being sent back never makes it more than when the director began. */
function wayLeft({ state, board }: Game): number {
  const { syndicate, squares, startSquare, profitSquare } = board.edition;
  if (!state.syndicate || state.syndicate.laps >= syndicate.laps) return 0;
  const { director, laps, way = Infinity } = state.syndicate;
  const { square, lapEarned } = playerAt(state, director);
  const toProfit = board.distance(square, profitSquare);
  const home = lapEarned ? board.distance(square, startSquare) : toProfit + board.distance(profitSquare, startSquare);
  return Math.min(way, (home || squares.length) + (syndicate.laps - laps - 1) * squares.length);
}

/** Not even by the salary, which the director has yet to earn. */
function foundingKeepsWealth(move: Move): string | null {
  if (move.after.syndicatesFormed === move.before.syndicatesFormed) return null;
  const formed = placeOf(move, ({ type }) => type === 'syndicate-formed');
  const placed = placeOf(move, ({ type }) => type === 'command-completed' || type === 'game-finished', formed);
  const [old, now] = [gameAt(move, formed), gameAt(move, placed)];
  for (const seat of now.state.syndicate?.members ?? []) {
    const change = wealthOf(now, seat) - wealthOf(old, seat);
    if (Math.abs(change) > ODD_KRONE) return `the founding changes seat ${seat}'s wealth by ${change}`;
  }
  return null;
}

/** Gains and losses leave the gap between two parts alone, so it shrinks only as the director's way does. */
function partsMoveInStep(move: Move): string | null {
  const { board, before, after } = move;
  // What a change of director may do is judged with the resignation.
  if (!before.syndicate || before.syndicate.director !== after.syndicate?.director) return null;
  if (WHAT_WEALTH_COUNTS.every((part) => before[part] === after[part])) return null;
  const [old, now] = [before, after].map((state) => ({ board, state })) as [Game, Game];
  const [wayBefore, wayAfter] = [wayLeft(old), wayLeft(now)];
  const [partsBefore, partsAfter] = [partsIn(old), partsIn(now)];
  const [first = 0, ...others] = partsAfter.keys();
  for (const seat of others) {
    const gap = (parts: Map<number, number>): number => (parts.get(seat) ?? 0) - (parts.get(first) ?? 0);
    const [was, is] = [gap(partsBefore), gap(partsAfter)];
    const expected = wayAfter === wayBefore ? was : (was * wayAfter) / wayBefore;
    if (Math.abs(is - expected) <= ROUNDING * (1 + (wayAfter / wayBefore || 0))) continue;
    return `the gap between the parts of seats ${first} and ${seat} goes from ${was} to ${is}, not to ${Math.round(expected)}`;
  }
  return null;
}

/** What a winding-up gives each member or makes them owe is their stake, changed by the same sum for all. */
function shortfallIsEven(move: Move): string | null {
  const { before, events, after } = move;
  if (!before.syndicate) return null;
  const dissolved = placeOf(move, ({ type, data }) => type === 'syndicate-dissolved' && data.cause === 'laps');
  const members = before.syndicate.members.filter((seat) => isIn(playerAt(after, seat)));
  if (dissolved < 0 || members.length !== before.syndicate.members.length) return null;
  const owed: (Claim & { debtor: Holder })[] = after.steps.flatMap((step) =>
    step.type === 'debt' && step.grounds.reason === 'share-out'
      ? step.claims.map((claim) => ({ ...claim, debtor: seatHolder(step.seat) }))
      : [],
  );
  const { state } = gameAt(move, dissolved);
  const gets = members.map((seat) => {
    const [member, cash] = [seatHolder(seat), `${seatHolder(seat)}:cash`];
    const paid = sum(events, ({ type, data }) =>
      type === 'money-moved' && data.reason === 'share-out'
        ? data.amount * (Number(data.to === cash) - Number(data.from === cash))
        : 0,
    );
    const due = sum(owed, ({ creditor, debtor, amount }) => amount * (+(creditor === member) - +(debtor === member)));
    return paid + due - creditOf(state, seat);
  });
  const spread = Math.max(...gets) - Math.min(...gets);
  return spread > ODD_KRONE
    ? `the winding-up is uneven: beyond their credits, the members get ${gets.join(', ')}`
    : null;
}

/** A car is no part of the pool. */
function carIsSoldOnlyForDebt({ command, before, events }: Move): string | null {
  if (command.type !== 'sell-car' || before.awaiting?.kind === 'raise-money') return null;
  const seat = events.find((event) => event.type === 'car-returned')?.data.seat ?? 0;
  return before.syndicate?.members.includes(seat)
    ? `seat ${seat}'s car is sold for the pool with no debt to meet`
    : null;
}

export const PART_CHECKS = [foundingKeepsWealth, partsMoveInStep, shortfallIsEven, carIsSoldOnlyForDebt];
