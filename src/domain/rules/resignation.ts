import type { CommandRule } from '../model/command-rule.js';
import { seatHolder, type Purse } from '../model/holders.js';
import { plotsOf } from '../model/holdings.js';
import type { Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { actingPiece, cashOf, depositOf, inTurnFrom, isIn, isMember, playerAt, purseOf } from '../model/seats.js';
import type { Contributions } from '../model/state.js';
import type { DebtStep } from '../model/steps.js';
import { stillIn, unpaused } from './asking.js';
import { goBankrupt } from './bankruptcy.js';
import { cashIn } from './buy-back.js';
import { raiseOnCar } from './car.js';
import { amountOwed, openDebt, payClaims } from './claims.js';
import { takeFromDeposit } from './deposits.js';
import { lapse } from './lapsing.js';
import { allMeansOf } from './means.js';
import { callInLoan } from './members-plots.js';
import { setParts, unsharedIn } from './parts.js';
import { owedOnNotes, payNotes, sellOut, standingSyndicate, windUp } from './winding-up.js';

/** G9: a debt that has halted play is part of its creditor's estate, which the bank gets. */
function handClaimToBank(play: Play, creditor: Purse): void {
  const debt = openDebt(play.steps);
  if (!rulesOf(play.state).debtToResignerGoesToBank || !debt?.claims.some((claim) => claim.creditor === creditor))
    return;
  const claims = debt.claims.map((claim) =>
    claim.creditor === creditor ? { ...claim, creditor: 'bank' as const } : claim,
  );
  play.steps[0] = { ...debt, claims };
}

/** S8: the bank pays the syndicate, as wealth counts it, for what it has put into the resigner's plots. */
function buyOutOfPlots(play: Play, seat: number): void {
  for (const plot of plotsOf(play.state, seatHolder(seat))) {
    const { square, builtBy } = plot;
    callInLoan(play, plot);
    if (builtBy !== 'syndicate') continue;
    const { buildingPrice = 0 } = play.board.deed(square);
    play.emit('building-removed', { square, cause: 'winding-up' });
    play.pay('bank', 'syndicate', buildingPrice, { reason: 'building-sale', rule: 'S8', square });
  }
}

/** S7: the resigner's things still answer for an open debt, as far as the syndicate cannot raise it without them. */
function leaveMeansFor(play: Play, seat: number, debt: DebtStep): void {
  const { state } = play;
  const resigner = seatHolder(seat);
  const lacking = (): number =>
    amountOwed(debt) - cashOf(state, 'syndicate') - allMeansOf(play, 'syndicate', actingPiece(state, debt.seat));
  if (lacking() <= 0) return;
  raiseOnCar(play, playerAt(state, seat));
  cashIn(play, resigner, 'bankruptcy');
  const amount = Math.min(lacking(), cashOf(state, resigner));
  play.pay(resigner, 'syndicate', amount, { reason: 'pooling', rule: 'S7' });
  if (amount > 0) play.emit('member-credited', { seat, amount });
  // The resigner's piece may have been the one that had the deposit within reach.
  takeFromDeposit(play, 'syndicate', Math.min(lacking(), depositOf(state, 'syndicate')), 'S7');
}

function withSalaryUnearned(own: Contributions, salary: number, resigner: number, successor: number): Contributions {
  const [from, to] = [seatHolder(resigner), seatHolder(successor)];
  return { ...own, [from]: (own[from] ?? 0) + salary, [to]: (own[to] ?? 0) - salary };
}

/** S8: the syndicate goes on without the member, and so does its open debt. */
function leaveSyndicate(play: Play, seat: number, debt: DebtStep | null): void {
  const { state } = play;
  const syndicate = standingSyndicate(play);
  const { director: before } = syndicate;
  const unshared = unsharedIn(play, syndicate);
  const [next = seat] = inTurnFrom(state, seat + 1).filter((other) => isMember(state, other));
  const director = before === seat ? next : before;
  play.emit('member-resigned', { seat, director });
  // The new director stands elsewhere, and has yet to earn the salary. Neither may change anybody's wealth.
  if (director !== before) setParts(play, withSalaryUnearned(unshared, state.balances.salary, before, director));
  buyOutOfPlots(play, seat);
  // A note that fell due on the resigner's landing lapses if it is their own, and else waits for the winding-up.
  if (debt && (debt.seat !== seat || debt.grounds.reason !== 'note-repayment')) {
    const kept = debt.seat === seat ? { ...debt, seat: director } : debt;
    play.steps[0] = kept;
    leaveMeansFor(play, seat, kept);
  }
  goBankrupt(play, seat, null, 'resigned');
}

/** S8: when the last member resigns, the bank takes all that the syndicate has, and pays what it owes. */
function closeSyndicate(play: Play, seat: number, open: DebtStep | null): void {
  const { state } = play;
  const debt = open?.grounds.reason === 'note-repayment' ? null : open;
  const grounds = { reason: 'estate', rule: 'S8' } as const;
  handClaimToBank(play, 'syndicate');
  sellOut(play);
  const lacking = (debt ? amountOwed(debt) : 0) + owedOnNotes(play) - cashOf(state, 'syndicate');
  play.pay('bank', 'syndicate', lacking, grounds);
  if (debt) payClaims(play, 'syndicate', debt);
  payNotes(play);
  play.pay('syndicate', 'bank', cashOf(state, 'syndicate'), grounds);
  play.transfer('salary', 'bank', state.balances.salary, { reason: 'salary', rule: 'S8' });
  play.emit('syndicate-dissolved', { cause: 'resignation' });
  lapse(play, [seat], 'syndicate');
  goBankrupt(play, seat, null, 'resigned');
}

/** R14: resigning is a bankruptcy. S8 says what becomes of a member's syndicate. */
export const resign: CommandRule<'resign'> = {
  gate: (scene) => stillIn(scene, scene.seat) ?? unpaused(scene),
  apply(play, _command, { seat, purse }) {
    const open = openDebt(play.steps);
    const debt = open && purseOf(play.state, open.seat) === purse ? open : null;
    if (purse !== 'syndicate') {
      handClaimToBank(play, purse);
      goBankrupt(play, seat, debt, 'resigned');
    } else if (rulesOf(play.state).syndicateOutlivesResignation) {
      (standingSyndicate(play).members.length > 1 ? leaveSyndicate : closeSyndicate)(play, seat, debt);
    } else {
      windUp(play, 'resignation', debt);
      if (isIn(playerAt(play.state, seat))) goBankrupt(play, seat, null, 'resigned');
    }
  },
};
