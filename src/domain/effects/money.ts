import type { Amount, EffectOf } from '../edition/effect.js';
import type { Purse } from '../model/holders.js';
import { sharesOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { payGain } from '../rules/gains.js';
import { scaled } from '../rules/news.js';
import { cashOf, depositOf, inTurnFrom, playerAt, purseOf } from '../model/seats.js';
import type { DebtStep, EffectStep } from '../model/steps.js';
import { percentOf, sum } from '../edition/sums.js';
import type { Claim, Reason } from '../model/transfer.js';
import { groundsFor } from '../model/effect-steps.js';
import { holderReached, plotsReached } from './reach.js';

function priceOf({ board }: Game, shares: readonly string[]): number {
  return sum(shares, (id) => board.share(id).price ?? 0);
}

function reckon(game: Game, amount: Amount, step: EffectStep): number {
  const { state } = game;
  const holder = holderReached(state, step);
  if ('percent' in amount) {
    const base = amount.of === 'cash' ? cashOf(state, holder) : priceOf(game, sharesOf(state, holder));
    return percentOf(base, amount.percent);
  }
  switch (amount.per) {
    case 'building':
      return amount.sum * plotsReached(state, step).filter((plot) => plot.builtBy).length;
    case 'car':
      return playerAt(state, step.seat).car ? amount.sum : 0;
    case 'share':
      return amount.sum * sharesOf(state, holder).length;
    case undefined:
      return amount.sum;
  }
}

function debtOf({ seat, source }: EffectStep, claims: Claim[], reason: Reason): DebtStep {
  return { type: 'debt', seat, claims: claims.filter(({ amount }) => amount > 0), grounds: groundsFor(reason, source) };
}

/** The players with another purse, in turn from this one: nothing is due between members (S5). */
function othersInTurn({ state }: Game, seat: number): { seat: number; purse: Purse }[] {
  return inTurnFrom(state, seat)
    .map((other) => ({ seat: other, purse: purseOf(state, other) }))
    .filter(({ purse }) => purse !== purseOf(state, seat));
}

export function receive(play: Play, { amount }: EffectOf<'receive'>, step: EffectStep): void {
  payGain(play, purseOf(play.state, step.seat), reckon(play, amount, step), groundsFor('income', step.source));
}

export function pay(play: Play, { amount }: EffectOf<'pay'>, step: EffectStep): void {
  play.next(debtOf(step, [{ creditor: 'bank', amount: reckon(play, amount, step) }], 'expense'));
}

/** G8: paying several players is one debt. */
export function payEach(play: Play, effect: EffectOf<'pay-each'>, step: EffectStep): void {
  const claims = othersInTurn(play, step.seat).map(({ purse }) => ({ creditor: purse, amount: effect.sum }));
  play.next(debtOf(step, claims, 'expense'));
}

export function collectFromEach(play: Play, effect: EffectOf<'collect-from-each'>, step: EffectStep): void {
  const claim = { creditor: purseOf(play.state, step.seat), amount: effect.sum };
  play.next(...othersInTurn(play, step.seat).map(({ seat }) => debtOf({ ...step, seat }, [claim], 'expense')));
}

export function dividend(play: Play, { group }: EffectOf<'dividend'>, step: EffectStep): void {
  const holder = holderReached(play.state, step);
  const shares = sharesOf(play.state, holder).map((id) => play.board.share(id));
  const printed = sum(shares, (share) => (group === undefined || share.group === group ? (share.dividend ?? 0) : 0));
  payGain(play, holder, scaled(play, 'dividends', printed), groundsFor('dividend', step.source));
}

export function payDividends(play: Play, { percent }: EffectOf<'pay-dividends'>, step: EffectStep): void {
  const { state, board } = play;
  const groups = plotsReached(state, step).map((plot) => board.deed(plot.square).group);
  const creditors = new Set(othersInTurn(play, step.seat).map(({ purse }) => purse));
  const claims = [...creditors].map((creditor) => {
    const shares = sharesOf(state, creditor).filter((id) => groups.includes(board.share(id).group));
    return { creditor, amount: scaled(play, 'dividends', percentOf(priceOf(play, shares), percent)) };
  });
  play.next(debtOf(step, claims, 'dividend'));
}

/** R7: added to the deposit. */
export function interest(play: Play, { percent }: EffectOf<'interest'>, step: EffectStep): void {
  const holder = holderReached(play.state, step);
  const amount = percentOf(depositOf(play.state, holder), percent);
  payGain(play, holder, amount, { ...groundsFor('interest', step.source), rule: 'R7' });
}
