import { cashAccount, depositAccount, seatHolder, type Purse } from '../model/holders.js';
import { bondsOf, sharesOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { cashOf, depositOf, inTurnFrom } from '../model/seats.js';
import { placeOnStart } from './movement.js';
import { setParts } from './parts.js';
import { currentProposal } from './proposal.js';
import { fortuneOf } from './standings.js';

/** As wealth counts it. */
function toPool(game: Game, member: Purse): number {
  const { cash, deposit, shares, bonds } = fortuneOf(game, member);
  return cash + deposit + shares + bonds;
}

/** S8: what is a member's own once the salary is paid. That counts for those who paid it until the director earns it. */
function ownAtFirst(game: Game, seat: number, director: number): number {
  const { state, board } = game;
  const pooled = toPool(game, seatHolder(seat));
  if (!rulesOf(state).salaryIsEarnedOverLaps) return pooled;
  return seat === director ? pooled - state.balances.salary : pooled + board.edition.syndicate.salary;
}

function pool(play: Play, seat: number): void {
  const { state } = play;
  const member = seatHolder(seat);
  const grounds = { reason: 'pooling', rule: 'S3' } as const;
  play.pay(member, 'syndicate', cashOf(state, member), grounds);
  play.transfer(depositAccount(member), depositAccount('syndicate'), depositOf(state, member), grounds);
  const [shares, bonds] = [sharesOf(state, member), bondsOf(state, member)];
  if (shares.length + bonds.length > 0) play.emit('holdings-pooled', { seat, shares, bonds });
}

/** S3, S4: the salary, the pooling, and every piece back on the start. The proposer's turn goes on. */
export function foundSyndicate(play: Play, director: number): void {
  const { proposer, members: joined } = currentProposal(play);
  const members = joined.toSorted((a, b) => a - b);
  const { salary } = play.board.edition.syndicate;
  play.emit('syndicate-formed', { members, director });
  for (const seat of members.filter((member) => member !== director)) {
    play.transfer(cashAccount(seatHolder(seat)), 'salary', salary, { reason: 'salary', rule: 'S3' });
  }
  const putIn = Object.fromEntries(members.map((seat) => [seatHolder(seat), ownAtFirst(play, seat, director)]));
  for (const seat of members) pool(play, seat);
  for (const seat of inTurnFrom(play.state, proposer)) placeOnStart(play, seat);
  setParts(play, putIn);
  if (proposer !== director) play.next({ type: 'direct', seat: proposer });
}
