import type { Purse } from '../model/holders.js';
import type { Play } from '../model/play.js';
import { cashOf } from '../model/seats.js';
import type { Plot } from '../model/state.js';
import type { DebtStep, Step } from '../model/steps.js';
import { sum } from '../edition/sums.js';
import { loanOn, plotProceeds, takeBackPlot } from './buy-back.js';
import { lendOn } from './mortgage.js';

export function amountOwed({ claims }: DebtStep): number {
  return sum(claims, (claim) => claim.amount);
}

/** The debt that play has halted on. One further back in the queue has not arisen yet (G8). */
export function openDebt([step]: readonly Step[]): DebtStep | null {
  return step?.type === 'debt' ? step : null;
}

/** Pays the creditors in turn, as far as the cash goes. */
export function payClaims(play: Play, debtor: Purse, debt: DebtStep): void {
  const inFull = cashOf(play.state, debtor) >= amountOwed(debt);
  for (const { creditor, amount } of debt.claims) {
    play.pay(debtor, creditor, Math.min(amount, cashOf(play.state, debtor)), debt.grounds);
  }
  if (inFull && debt.grounds.reason === 'note-repayment')
    play.emit('note-closed', { seat: debt.seat, cause: 'repaid' });
}

/** When the bank raises money for a debtor, it leaves them the plot if a loan brings as much as a sale. */
export function raiseMostOn(play: Play, plot: Plot): void {
  const loan = loanOn(play.board, plot);
  if (plotProceeds(play, plot) > loan) takeBackPlot(play, plot, 'debt');
  else if (loan > 0) lendOn(play, plot);
}
