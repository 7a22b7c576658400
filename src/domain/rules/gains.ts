import { cashAccount, depositAccount, type Purse } from '../model/holders.js';
import { MAX_BALANCE } from '../model/limits.js';
import type { Play } from '../model/play.js';
import { cashOf, depositOf } from '../model/seats.js';
import type { Grounds } from '../model/transfer.js';

/** Pays what the bank gives for nothing, but never past the limit on one account or on a purse's two together. */
export function payGain(play: Play, purse: Purse, amount: number, grounds: Grounds): void {
  const { state } = play;
  const account = grounds.reason === 'interest' ? depositAccount(purse) : cashAccount(purse);
  const money = cashOf(state, purse) + depositOf(state, purse);
  const room = Math.min(MAX_BALANCE - state.balances[account], 2 * MAX_BALANCE - money);
  play.transfer('bank', account, Math.min(amount, room), grounds);
}
