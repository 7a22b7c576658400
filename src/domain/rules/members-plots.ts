// What passes between a syndicate and the owner of a plot is booked, so that no member gains by another's plot.
import { buildingBuyBackUnder } from '../edition/buy-backs.js';
import { seatHolder, seatIn } from '../model/holders.js';
import { plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { isMember } from '../model/seats.js';
import type { GameState, Plot } from '../model/state.js';
import { newsFor } from './news.js';

/** The member who owns a plot, if one does. */
export function memberOwning(state: GameState, { owner }: Plot): number | null {
  const seat = seatIn(owner);
  return seat !== null && isMember(state, seat) ? seat : null;
}

/** S6: the loan that the syndicate has taken over on a member's plot by redeeming it. */
export function loanTakenOver({ syndicate }: GameState, square: number): number {
  return syndicate?.loans?.find((loan) => loan.square === square)?.loan ?? 0;
}

export function creditOf({ syndicate }: GameState, seat: number): number {
  return syndicate?.credits?.[seatHolder(seat)] ?? 0;
}

/** S6: a building on a member's plot fetches the built less the unbuilt buy-back. */
export function buildingProceeds(game: Game, square: number): number {
  const { state, board } = game;
  const deed = board.deed(square);
  const difference = buildingBuyBackUnder(newsFor(game, { ...plotAt(state, square), builtBy: 'syndicate' }), deed);
  return rulesOf(state).buildingFetchesAtMostItsPrice ? Math.min(difference, deed.buildingPrice ?? 0) : difference;
}

/** Books a sum to the owner of a plot, if that is a member. */
export function creditMember(play: Play, plot: Plot, amount: number): void {
  const seat = memberOwning(play.state, plot);
  if (seat === null || amount === 0 || !rulesOf(play.state).membersAreCreditedForPlots) return;
  play.emit('member-credited', { seat, amount });
}

/** S6: of what a member's plot is about to bring the syndicate, all is the member's but the syndicate's own loan. */
export function creditOwner(play: Play, plot: Plot, brought: number): void {
  creditMember(play, plot, brought - loanTakenOver(play.state, plot.square));
}

/** S6: the bank lends again on a plot that the syndicate redeemed, and the syndicate gets the loan. */
export function callInLoan(play: Play, { owner, square }: Plot): void {
  const mortgage = play.state.syndicate?.loans?.find((loan) => loan.square === square);
  if (!mortgage || owner === 'bank') return;
  play.emit('plot-mortgaged', { owner, ...mortgage });
  play.pay('bank', 'syndicate', mortgage.loan, { reason: 'mortgage', rule: 'S6', square });
}
