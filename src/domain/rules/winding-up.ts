import { cashAccount, seatHolder } from '../model/holders.js';
import { plotsOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { actingPiece, cashOf, depositOf } from '../model/seats.js';
import type { Syndicate } from '../model/state.js';
import type { DebtStep } from '../model/steps.js';
import { eliminate, settleEstate } from './bankruptcy.js';
import { cashIn, takeBackPlot } from './buy-back.js';
import { raiseOnCar } from './car.js';
import { amountOwed, payClaims, raiseMostOn } from './claims.js';
import { takeFromDeposit } from './deposits.js';
import { lapse } from './lapsing.js';
import { membersPlots } from './means.js';
import { placeOnStart } from './movement.js';
import { takeSalary } from './salary.js';

function standingSyndicate({ state }: Game): Syndicate {
  if (!state.syndicate) throw new Error('No syndicate stands');
  return state.syndicate;
}

/** S7: a syndicate that cannot pay ends, and all its members are out. */
export function goUnder(play: Play, debt: DebtStep): void {
  const { members } = standingSyndicate(play);
  play.emit('bankruptcy-declared', { debtor: 'syndicate', claims: debt.claims });
  takeSalary(play);
  for (const plot of membersPlots(play.state)) takeBackPlot(play, plot, 'bankruptcy');
  settleEstate(play, 'syndicate', debt);
  play.emit('syndicate-dissolved', { cause: 'bankrupt' });
  lapse(play, members, 'syndicate');
  eliminate(play, members, 'syndicate');
}

/** S6: a building on a member's own plot fetches the built less the unbuilt buy-back. */
function sellBuildings(play: Play): void {
  for (const { square } of play.state.plots.filter((plot) => plot.builtBy === 'syndicate')) {
    const { built, unbuilt } = play.board.deed(square);
    const proceeds = (built?.buyBack ?? 0) - (unbuilt.buyBack ?? 0);
    play.emit('building-removed', { square, cause: 'winding-up' });
    play.pay('bank', 'syndicate', proceeds, { reason: 'building-sale', rule: 'S6', square });
  }
}

/** S8: the bank takes what the director could have, in the order of S7, until the debt is covered. Says whether it is. */
function coverFromReserve(play: Play, debt: DebtStep): boolean {
  const covered = (): boolean => cashOf(play.state, 'syndicate') >= amountOwed(debt);
  if (!covered()) raiseOnCar(play, actingPiece(play.state, debt.seat));
  if (!covered()) takeSalary(play);
  for (const plot of membersPlots(play.state)) if (!covered()) raiseMostOn(play, plot);
  return covered();
}

function payNotes(play: Play): void {
  for (const { seat, note } of play.state.players) {
    if (note?.debtor !== 'syndicate') continue;
    const paid = Math.min(note.amount, cashOf(play.state, 'syndicate'));
    play.pay('syndicate', 'bank', paid, { reason: 'note-repayment', rule: 'S6' });
    play.emit('note-closed', { seat, cause: paid === note.amount ? 'repaid' : 'lapsed' });
  }
}

/** S6: equally, with the odd kroner going one each in seat order. */
function shareOut(play: Play, members: readonly number[]): void {
  const cash = cashOf(play.state, 'syndicate');
  members.forEach((seat, place) => {
    const part = Math.floor(cash / members.length) + (place < cash % members.length ? 1 : 0);
    play.pay('syndicate', seatHolder(seat), part, { reason: 'share-out', rule: 'S6' });
  });
}

/** S6, and S8 when a member resigns, perhaps with a debt open. */
export function windUp(play: Play, cause: 'laps' | 'resignation', debt: DebtStep | null): void {
  const { members, director } = standingSyndicate(play);
  // The debt was within reach when play halted, perhaps by a loan that is greater than the buy-back.
  if (debt) for (const plot of plotsOf(play.state, 'syndicate')) raiseMostOn(play, plot);
  cashIn(play, 'syndicate', 'winding-up');
  sellBuildings(play);
  takeFromDeposit(play, 'syndicate', depositOf(play.state, 'syndicate'), 'S6');
  if (debt) {
    if (!coverFromReserve(play, debt)) return goUnder(play, debt);
    payClaims(play, 'syndicate', debt);
  }
  payNotes(play);
  shareOut(play, members);
  const grounds = { reason: 'salary', rule: 'S6' } as const;
  play.transfer('salary', cashAccount(seatHolder(director)), play.state.balances.salary, grounds);
  play.emit('syndicate-dissolved', { cause });
  lapse(play, members, 'syndicate');
  for (const seat of members) placeOnStart(play, seat);
}
