import type { EventData } from '../model/events.js';
import { seatHolder, type Purse } from '../model/holders.js';
import type { Play } from '../model/play.js';
import { cashOf, depositOf, playerAt } from '../model/seats.js';
import type { DebtStep } from '../model/steps.js';
import { cashIn } from './buy-back.js';
import { payClaims } from './claims.js';
import { takeFromDeposit } from './deposits.js';
import { lapse } from './lapsing.js';
import { dropProposal } from './proposal.js';
import { rulesOf } from '../model/rules-versions.js';
import { raiseOnCar } from './car.js';

type Cause = EventData['player-eliminated']['cause'];

/** R14: the creditors get what they are owed, as far as the estate goes, and the bank keeps the rest. */
export function settleEstate(play: Play, debtor: Purse, debt: DebtStep | null): void {
  cashIn(play, debtor, 'bankruptcy');
  takeFromDeposit(play, debtor, depositOf(play.state, debtor), 'R14');
  if (debt) payClaims(play, debtor, debt);
  play.pay(debtor, 'bank', cashOf(play.state, debtor), { reason: 'estate', rule: 'R14' });
}

/** G9: these players go out together. */
export function eliminate(play: Play, seats: readonly number[], cause: Cause): void {
  const order = Math.max(...play.state.players.map((player) => player.outOrder ?? 0)) + 1;
  dropProposal(play, 'player-out');
  for (const seat of seats) {
    const { car, note, keptTips } = playerAt(play.state, seat);
    if (car) play.emit('car-returned', { seat, cause: 'bankruptcy' });
    // S8: a note of a syndicate that goes on stays with the piece, and falls due at winding-up.
    if (note && (note.debtor !== 'syndicate' || !play.state.syndicate))
      play.emit('note-closed', { seat, cause: 'lapsed' });
    for (const card of keptTips) play.emit('card-returned', { deck: 'tips', card });
    play.emit('player-eliminated', { seat, cause, order });
    lapse(play, [seat], seatHolder(seat));
  }
}

export function goBankrupt(play: Play, seat: number, debt: DebtStep | null, cause: Cause): void {
  const debtor = seatHolder(seat);
  if (debt) play.emit('bankruptcy-declared', { debtor, claims: debt.claims });
  if (debt && rulesOf(play.state).carCountsInEstate) raiseOnCar(play, playerAt(play.state, seat));
  settleEstate(play, debtor, debt);
  eliminate(play, [seat], cause);
}
