// No dealing, resignation or winding-up writes off a debt that could be paid, or moves wealth between members.
import { sum } from '../domain/edition/sums.js';
import { isDealing } from '../domain/engine/command-rules.js';
import { holderOfAccount, isIn, isMember, playerAt, purseOf, seatIn } from '../domain/index.js';
import type { Board, GameEvent, GameState } from '../domain/index.js';
import { plotBuyBack } from '../domain/rules/buy-back.js';
import { PART_CHECKS } from './fair-parts.js';
import { changesUntil, has, ODD_KRONE, type Move } from './move.js';

function shiftBetweenMembers({ before }: Move, changes: Map<number, number>): string | null {
  const members = [...changes].filter(([seat]) => isMember(before, seat));
  const gainer = members.find(([, change]) => change > ODD_KRONE);
  const loser = members.find(([, change]) => change < -ODD_KRONE);
  if (!gainer || !loser) return null;
  return `wealth moves between members: seat ${gainer[0]} gains ${gainer[1]} and seat ${loser[0]} loses ${-loser[1]}`;
}

/** Play halts only for a debt that can be raised, so the command that closes it must have paid it. */
function openDebtIsPaid({ before, events, after }: Move): string | null {
  const { awaiting: debt } = before;
  if (debt?.kind !== 'raise-money' || after.ending?.reason === 'last-player') return null;
  // The bank, whose note it is, gets the whole estate of a player who resigns.
  if (debt.reason === 'note-repayment' && !isIn(playerAt(after, debt.piece))) return null;
  const paid = sum(events, ({ type, data }) =>
    type === 'money-moved' && data.reason === debt.reason && holderOfAccount(data.from) === debt.debtor
      ? data.amount
      : 0,
  );
  const open =
    after.awaiting?.kind === 'raise-money' && after.awaiting.debtor === debt.debtor ? after.awaiting.debt : 0;
  return paid + open >= debt.debt ? null : `${debt.debt - paid - open} of ${debt.debtor}'s open debt is written off`;
}

function notesArePaid({ before, events, after }: Move): string | null {
  for (const { type, data } of events) {
    if (type !== 'note-closed' || data.cause !== 'lapsed') continue;
    const debtor = playerAt(before, data.seat).note?.debtor;
    const liable = after.players.find((player) => isIn(player) && purseOf(before, player.seat) === debtor);
    if (liable) return `a note of ${debtor} is written off, and seat ${liable.seat} plays on`;
  }
  return null;
}

function saleShedsNoLoan(move: Move): string | null {
  const sale = move.events.find((event) => event.type === 'plot-returned');
  if (move.command.type !== 'sell-plot' || !sale) return null;
  const { square } = sale.data;
  const { price = 0, buildingPrice = 0 } = move.board.deed(square);
  const plot = move.before.plots.find((one) => one.square === square);
  if (!plot?.mortgage || plot.mortgage.loan <= plotBuyBack({ state: move.before, board: move.board }, plot))
    return null;
  const excess = plot.mortgage.loan - price - (plot.builtBy ? buildingPrice : 0);
  return excess > 0 ? `the sale of plot ${square} writes off ${excess} more than it was worth` : null;
}

/** S7 makes the salary liable. A forced sale can free one member of a loan while it costs another a plot. */
function dealingIsEven(move: Move): string | null {
  const { command, before, events } = move;
  if (!before.syndicate || !isDealing(command) || command.type === 'use-salary') return null;
  // What a card does is the edition's choice.
  if (command.type === 'play-card') return null;
  const isForced = command.type === 'demand-sale';
  if (isForced && before.plots.some(({ mortgage }) => mortgage)) return null;
  const inDebt = before.awaiting?.kind === 'raise-money';
  const last = inDebt ? events.find(({ type }) => type === 'money-moved') : undefined;
  const changes = changesUntil(move, (event) => event === last || event.type === 'turn-started');
  return shiftBetweenMembers(move, changes);
}

/** An open debt is settled as the resigner goes. A new director gets the salary at once, unless there is a way to earn it over. */
function resignationCostsNobody(move: Move): string | null {
  const { command, before, events } = move;
  if (command.type !== 'resign' || before.awaiting?.kind === 'raise-money') return null;
  const resigner = command.seat ?? seatIn(events[0]?.actor ?? 'host');
  const successor = events.find((event) => event.type === 'member-resigned')?.data.director;
  const toEarn = events.some(({ type, data }) => type === 'parts-set' && data.way > 0);
  for (const [seat, change] of changesUntil(move, ({ type }) => type === 'player-eliminated')) {
    const inherits = seat === successor && before.syndicate?.director === resigner && !toEarn;
    const salary = inherits ? before.balances.salary : 0;
    if (seat !== resigner && change !== salary)
      return `seat ${resigner}'s resignation changes seat ${seat}'s wealth by ${change}`;
  }
  return null;
}

/** S7: the members answer for each other when the pool is too small, so only a pool that pays them all is judged. */
function windingUpIsEven(move: Move): string | null {
  const { board, command, before, events } = move;
  if (command.type !== 'end-turn' || !has(move, 'syndicate-dissolved')) return null;
  const transfers = events.flatMap(({ type, data }) => (type === 'money-moved' ? data : []));
  for (const { reason, square = 0, amount } of transfers) {
    if (reason === 'building-sale' && amount > (board.deed(square).buildingPrice ?? 0)) {
      return `the building on ${square} fetches more than its price`;
    }
  }
  const paidOut = transfers.filter(
    ({ reason, from, to }) => reason === 'share-out' && from === 'syndicate:cash' && seatIn(to) !== null,
  );
  if (paidOut.length !== before.syndicate?.members.length || transfers.some(({ rule }) => rule === 'S7')) return null;
  return shiftBetweenMembers(
    move,
    changesUntil(move, ({ type }) => type === 'syndicate-dissolved'),
  );
}

const CHECKS = [openDebtIsPaid, notesArePaid, saleShedsNoLoan, dealingIsEven, resignationCostsNobody, windingUpIsEven];
const CHECKS_FROM_3 = [...CHECKS, ...PART_CHECKS];

/** What is unfair about a command's events by the standard of a version of the rules, or null. Version 1 has none of its own. */
export function unfairness(
  board: Board,
  before: GameState,
  events: readonly GameEvent[],
  after: GameState,
  standard = before.setup.rulesVersion,
): string | null {
  const [first] = events;
  if (first?.type !== 'command-accepted' || first.data.command.type === 'undo') return null;
  const move = { board, command: first.data.command, before, events, after };
  for (const check of standard >= 3 ? CHECKS_FROM_3 : CHECKS) {
    const found = check(move);
    if (found) return found;
  }
  return null;
}
