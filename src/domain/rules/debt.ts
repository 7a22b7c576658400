import type { Purse } from '../model/holders.js';
import { plotsOf, sharesOf } from '../model/holdings.js';
import type { Play } from '../model/play.js';
import { actingPiece, cashOf, deciderFor, purseOf } from '../model/seats.js';
import type { Player } from '../model/state.js';
import type { DebtStep, Question } from '../model/steps.js';
import { goBankrupt } from './bankruptcy.js';
import { shareProceeds, takeBackShare } from './buy-back.js';
import { raiseOnOwnCar } from './car.js';
import { amountOwed, payClaims, raiseMostOn } from './claims.js';
import { takeFromDeposit } from './deposits.js';
import { meansOf } from './means.js';
import { goUnder } from './winding-up.js';

function raiseEverything(play: Play, purse: Purse, piece: Player): void {
  for (const share of sharesOf(play.state, purse)) {
    if (shareProceeds(play, share) > 0) takeBackShare(play, purse, share, 'debt');
  }
  for (const plot of plotsOf(play.state, purse)) raiseMostOn(play, plot);
  raiseOnOwnCar(play, piece);
}

/** R14: a debt is paid as soon as the cash covers it, halts play while it can be raised, and else ruins the debtor. */
export function collectDebt(play: Play, step: DebtStep): Question | null {
  const { state } = play;
  const { seat, claims, grounds } = step;
  const debtor = purseOf(state, seat);
  const debt = amountOwed(step);
  const shortfall = debt - cashOf(state, debtor);
  if (shortfall <= 0) {
    payClaims(play, debtor, step);
    return null;
  }

  const piece = actingPiece(state, seat);
  const { own, lastResort, reserve } = meansOf(play, debtor, piece);
  if (shortfall > own + lastResort + reserve) {
    if (debtor === 'syndicate') goUnder(play, step);
    else goBankrupt(play, seat, step, 'bankrupt');
    return null;
  }
  if (shortfall > own && lastResort > 0) {
    raiseEverything(play, debtor, piece);
    takeFromDeposit(play, debtor, Math.min(lastResort, shortfall - own), 'R14');
    return collectDebt(play, step);
  }
  const creditor = claims[0]?.creditor ?? 'bank';
  const asked = { seat: deciderFor(state, seat), piece: seat };
  return { kind: 'raise-money', ...asked, debtor, debt, shortfall, creditor, claims, reason: grounds.reason };
}
