import { sum } from '../edition/sums.js';
import { cashAccount, seatHolder } from '../model/holders.js';
import { plotsOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { actingPiece, cashOf, depositOf, playerAt } from '../model/seats.js';
import type { Syndicate } from '../model/state.js';
import type { DebtStep } from '../model/steps.js';
import { eliminate, settleEstate } from './bankruptcy.js';
import { cashIn, takeBackPlot } from './buy-back.js';
import { raiseOnCar, raiseOnOwnCar } from './car.js';
import { amountOwed, payClaims, raiseMostOn } from './claims.js';
import { takeFromDeposit } from './deposits.js';
import { lapse } from './lapsing.js';
import { membersCars, membersPlots } from './means.js';
import { buildingProceeds, callInLoan } from './members-plots.js';
import { placeOnStart } from './movement.js';
import { takeSalary } from './salary.js';
import { settleWithBank, shareOut } from './share-out.js';

export function standingSyndicate({ state }: Game): Syndicate {
  if (!state.syndicate) throw new Error('No syndicate stands');
  return state.syndicate;
}

/** S6: whether the director has done the laps. */
export function hasRunItsCourse({ state: { syndicate }, board }: Game): boolean {
  return syndicate !== null && syndicate.laps >= board.edition.syndicate.laps;
}

export function owedOnNotes({ state }: Game): number {
  return sum(state.players, ({ note }) => (note?.debtor === 'syndicate' ? note.amount : 0));
}

/** S7: a syndicate that cannot pay ends, and all its members are out. */
export function goUnder(play: Play, debt: DebtStep): void {
  const { members, resigned = [] } = standingSyndicate(play);
  play.emit('bankruptcy-declared', { debtor: 'syndicate', claims: debt.claims });
  takeSalary(play);
  for (const member of membersCars(play.state)) raiseOnCar(play, member);
  for (const plot of membersPlots(play.state)) takeBackPlot(play, plot, 'bankruptcy');
  settleEstate(play, 'syndicate', debt);
  play.emit('syndicate-dissolved', { cause: 'bankrupt' });
  for (const seat of resigned) if (playerAt(play.state, seat).note) play.emit('note-closed', { seat, cause: 'lapsed' });
  lapse(play, members, 'syndicate');
  eliminate(play, members, 'syndicate');
}

/** S6: all that is the syndicate's own becomes cash. */
export function sellOut(play: Play): void {
  cashIn(play, 'syndicate', 'winding-up');
  for (const { square } of play.state.plots.filter((plot) => plot.builtBy === 'syndicate')) {
    play.emit('building-removed', { square, cause: 'winding-up' });
    play.pay('bank', 'syndicate', buildingProceeds(play, square), { reason: 'building-sale', rule: 'S6', square });
  }
  for (const plot of membersPlots(play.state)) callInLoan(play, plot);
  takeFromDeposit(play, 'syndicate', depositOf(play.state, 'syndicate'), 'S6');
}

/** The bank takes what the director could have, in the order of S7, until the debt is covered. Says whether it is. */
function coverFromReserve(play: Play, debt: DebtStep): boolean {
  const covered = (): boolean => cashOf(play.state, 'syndicate') >= amountOwed(debt);
  if (!covered()) raiseOnOwnCar(play, actingPiece(play.state, debt.seat));
  if (!covered()) takeSalary(play);
  for (const plot of membersPlots(play.state)) if (!covered()) raiseMostOn(play, plot);
  for (const member of membersCars(play.state)) if (!covered()) raiseOnCar(play, member);
  return covered();
}

export function payNotes(play: Play): void {
  for (const { seat, note } of play.state.players) {
    if (note?.debtor !== 'syndicate') continue;
    const paid = Math.min(note.amount, cashOf(play.state, 'syndicate'));
    play.pay('syndicate', 'bank', paid, { reason: 'note-repayment', rule: 'S6' });
    play.emit('note-closed', { seat, cause: paid === note.amount ? 'repaid' : 'lapsed' });
  }
}

/** S6. In version 1 also when a member resigns, perhaps with a debt open. */
export function windUp(play: Play, cause: 'laps' | 'resignation', debt: DebtStep | null): void {
  const { members, director } = standingSyndicate(play);
  // The debt was within reach when play halted, perhaps by a loan that is greater than the buy-back.
  if (debt) for (const plot of plotsOf(play.state, 'syndicate')) raiseMostOn(play, plot);
  sellOut(play);
  if (debt) {
    if (!coverFromReserve(play, debt)) return goUnder(play, debt);
    payClaims(play, 'syndicate', debt);
  }
  const owedToBank = settleWithBank(play, owedOnNotes(play));
  if (rulesOf(play.state).notesFallDueAtWindingUp) {
    const claims = [{ creditor: 'bank', amount: owedOnNotes(play) } as const];
    const notes: DebtStep = { type: 'debt', seat: director, claims, grounds: { reason: 'note-repayment', rule: 'S6' } };
    if (!coverFromReserve(play, notes)) return goUnder(play, notes);
  }
  payNotes(play);
  const debts = shareOut(play, members, owedToBank);
  const grounds = { reason: 'salary', rule: 'S6' } as const;
  play.transfer('salary', cashAccount(seatHolder(director)), play.state.balances.salary, grounds);
  play.emit('syndicate-dissolved', { cause });
  lapse(play, members, 'syndicate');
  for (const seat of members) placeOnStart(play, seat);
  play.next(...debts);
}
