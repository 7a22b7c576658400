import type { Amount, EffectOf, PercentAmount } from '../edition/effect.js';
import type { Share } from '../edition/edition.js';
import type { ShareFilter } from '../edition/things.js';
import type { Holder, Purse } from '../model/holders.js';
import { sharesOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { payGain } from '../rules/gains.js';
import { sharesMatching, valueOf } from '../rules/holdings.js';
import { lastingNews, scaled, scaledBy } from '../rules/news.js';
import { cashOf, depositOf, playerAt, purseOf } from '../model/seats.js';
import type { DebtStep, EffectStep } from '../model/steps.js';
import { percentOf, sum } from '../edition/sums.js';
import type { Claim, Reason } from '../model/transfer.js';
import { groundsFor } from '../model/effect-steps.js';
import type { Choice } from './choices.js';
import { withPlayers } from './players.js';
import { holderReached, holdingsReached, plotsReached, type Reached } from './reach.js';

function sharesHeld(game: Game, holder: Purse, filter?: ShareFilter): Share[] {
  const shares = filter ? sharesMatching(game, filter) : game.state.shares;
  return shares.filter(({ owner }) => owner === holder).map(({ id }) => game.board.share(id));
}

function partOf(whole: number, { percent, above = 0, upTo = Infinity, roundUpTo }: PercentAmount): number {
  const band = Math.max(0, Math.min(whole, upTo) - above);
  const part = percentOf(band, percent);
  if (roundUpTo === undefined) return part;
  const hadFraction = ((band % 100) * percent) % 100 > 0;
  return Math.ceil((part + Number(hadFraction)) / roundUpTo) * roundUpTo;
}

export function reckon(game: Game, amount: Amount, player: Reached): number {
  const { state } = game;
  const holder = holderReached(state, player);
  if ('of' in amount) {
    return partOf(
      amount.of === 'cash' ? cashOf(state, holder) : sum(sharesHeld(game, holder), ({ price = 0 }) => price),
      amount,
    );
  }
  if ('ofPrice' in amount) {
    return percentOf(
      sum(holdingsReached(game, amount.ofPrice, [player]), (one) => valueOf(game, one, 'price')),
      amount.percent,
    );
  }
  if ('each' in amount) return amount.sum * holdingsReached(game, amount.each, [player]).length;
  switch (amount.per) {
    case 'building':
      return amount.sum * plotsReached(state, player).filter((plot) => plot.builtBy).length;
    case 'car':
      return playerAt(state, player.seat).car ? amount.sum : 0;
    case 'share':
      return amount.sum * sharesOf(state, holder).length;
    case undefined:
      return amount.sum;
  }
}

function debtOf({ seat, source }: EffectStep, claims: Claim[], reason: Reason): DebtStep {
  return { type: 'debt', seat, claims: claims.filter(({ amount }) => amount > 0), grounds: groundsFor(reason, source) };
}

export function receive(play: Play, { amount, from }: EffectOf<'receive'>, step: EffectStep): Choice | void {
  const claim = { creditor: purseOf(play.state, step.seat), amount: reckon(play, amount, step) };
  if (!from) return payGain(play, claim.creditor, claim.amount, groundsFor('income', step.source));
  return withPlayers(play, step, from, (payers) =>
    play.next(...payers.map(({ seat }) => debtOf({ ...step, seat }, [claim], 'expense'))),
  );
}

/** G8: paying several players is one debt. */
export function pay(play: Play, effect: EffectOf<'pay'>, step: EffectStep): Choice | void {
  const amount = reckon(play, effect.amount, step);
  const owe = (creditors: Holder[]): void =>
    play.next(
      debtOf(
        step,
        creditors.map((creditor) => ({ creditor, amount })),
        'expense',
      ),
    );
  if (!effect.to) return owe(['bank']);
  return withPlayers(play, step, effect.to, (payees) => owe(payees.map(({ seat }) => purseOf(play.state, seat))));
}

export function dividend(play: Play, { group, shares }: EffectOf<'dividend'>, step: EffectStep): void {
  const holder = holderReached(play.state, step);
  const printed = sum(sharesHeld(play, holder, shares), (share) =>
    group === undefined || share.group === group ? (share.dividend ?? 0) : 0,
  );
  const { dividends, bankDividends = dividends } = lastingNews(play);
  payGain(play, holder, scaledBy(bankDividends, printed), groundsFor('dividend', step.source));
}

export function payDividends(play: Play, effect: EffectOf<'pay-dividends'>, step: EffectStep): Choice | void {
  const { state, board } = play;
  const { percent, of = 'price', shares: filter, to = 'others' } = effect;
  const groups = plotsReached(state, step).map((plot) => board.deed(plot.square).group);
  const claimOf = (creditor: Purse): Claim => {
    const shares = sharesHeld(play, creditor, filter).filter(
      ({ group }) => groups.includes(group) && !board.group(group).loose,
    );
    return {
      creditor,
      amount: scaled(
        play,
        'dividends',
        percentOf(
          sum(shares, (share) => share[of] ?? 0),
          percent,
        ),
      ),
    };
  };
  return withPlayers(play, step, to, (payees) => {
    const creditors = new Set(payees.map(({ seat }) => purseOf(state, seat)));
    play.next(debtOf(step, [...creditors].map(claimOf), 'dividend'));
  });
}

/** R7: added to the deposit. */
export function interest(play: Play, { percent }: EffectOf<'interest'>, step: EffectStep): void {
  const holder = holderReached(play.state, step);
  const amount = percentOf(depositOf(play.state, holder), percent);
  payGain(play, holder, amount, { ...groundsFor('interest', step.source), rule: 'R7' });
}
