import type { Deal, EffectOf } from '../edition/effect.js';
import { groundsFor, withCount } from '../model/effect-steps.js';
import { plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { purseBehind, purseOf } from '../model/seats.js';
import type { ChoicePurpose, DebtStep, EffectStep, Source } from '../model/steps.js';
import type { Grounds } from '../model/transfer.js';
import { payGain } from '../rules/gains.js';
import { holdingsOf, moveHolding, valueOf, type Holding } from '../rules/holdings.js';
import type { Choice } from './choices.js';
import { counterparts, withPicked, withPlayers } from './players.js';
import { holdingsReached, thoseHolding, type Reached } from './reach.js';

/** Who gets a thing. */
type Taker = Reached | 'bank';

function groundsOf({ thing, id }: Holding, side: 'sale' | 'purchase', source: Source): Grounds {
  const about = thing === 'share' ? { share: id } : thing === 'bond' ? { bond: Number(id) } : { square: Number(id) };
  return { ...groundsFor(`${thing}-${side}`, source), ...about };
}

/** What is paid for a thing. The bank takes a plot's loan out of it, while a player takes the mortgage over. */
export function priceFor(game: Game, { price = 0 }: Deal, holding: Omit<Holding, 'owner'>, byBank: boolean): number {
  const full = typeof price === 'number' ? price : valueOf(game, holding, price);
  const mortgage = byBank && holding.thing === 'plot' ? plotAt(game.state, Number(holding.id)).mortgage : null;
  return Math.max(0, full - (mortgage?.loan ?? 0));
}

/** The thing moves first, so a buyer who lacks the cash can raise money on it. */
function handOver(play: Play, deal: Deal, holding: Holding, taker: Taker, source: Source): DebtStep[] {
  const amount = priceFor(play, deal, holding, taker === 'bank');
  const creditor = purseBehind(play.state, holding.owner);
  moveHolding(
    play,
    holding,
    taker === 'bank' ? taker : purseOf(play.state, taker.seat),
    priceFor(play, deal, holding, false),
    amount,
  );
  if (taker !== 'bank') {
    const grounds = groundsOf(holding, 'purchase', source);
    return amount > 0 ? [{ type: 'debt', seat: taker.seat, claims: [{ creditor, amount }], grounds }] : [];
  }
  if (creditor !== 'bank') payGain(play, creditor, amount, groundsOf(holding, 'sale', source));
  return [];
}

/** The player picks one at a time, unless all must go. G8: each thing counts as an effect. */
function deal(
  play: Play,
  effect: EffectOf<'give' | 'take'>,
  step: EffectStep,
  found: Holding[],
  taker: Taker,
): Choice | void {
  const { count = 1 } = effect;
  const debtsFor = (holdings: Holding[]): DebtStep[] =>
    holdings.flatMap((one) => handOver(play, effect, one, taker, step.source));
  if (count === 'all' || found.length <= count) {
    play.tally.effects += Math.max(0, found.length - 1);
    return play.next(...debtsFor(found));
  }
  return {
    purpose: `${effect.type}-${effect.things.type}` as ChoicePurpose,
    options: found.map(({ id }) => id),
    take(option) {
      const rest = count > 1 ? [withCount(step, count - 1)] : [];
      play.next(...debtsFor(found.filter(({ id }) => id === option)), ...rest);
    },
  };
}

export function give(play: Play, effect: EffectOf<'give'>, step: EffectStep): Choice | void {
  const found = holdingsReached(play, effect.things, [step]);
  if (found.length === 0) return;
  if (!effect.to) return deal(play, effect, step, found, 'bank');
  const takers = counterparts(play, step.seat, effect.to);
  return withPicked(play, step, takers, ([taker]) => taker && deal(play, effect, step, found, taker));
}

export function take(play: Play, effect: EffectOf<'take'>, step: EffectStep): Choice | void {
  const { things, from } = effect;
  if (!from) return deal(play, effect, step, holdingsOf(play, things, ['bank']), step);
  const holders = thoseHolding(play, things, counterparts(play, step.seat, from));
  return withPlayers(
    play,
    step,
    from,
    (givers) => deal(play, effect, step, holdingsReached(play, things, givers), step),
    holders,
  );
}

/** To pick the other's share is to pick the other, so `picked` asks nothing more. */
export function swapShare(play: Play, effect: EffectOf<'swap-share'>, step: EffectStep): Choice {
  const shares = { type: 'share', ...effect.shares } as const;
  const theirs = holdingsReached(play, shares, counterparts(play, step.seat, effect.with));
  const matchesFor = (own: Holding): Holding[] =>
    theirs.filter((other) => !effect.samePrice || valueOf(play, other, 'price') === valueOf(play, own, 'price'));
  const mine = holdingsReached(play, shares, [step]).filter((own) => matchesFor(own).length > 0);
  const offered = mine.find(({ id }) => id === step.offered);
  if (!offered) {
    return {
      purpose: 'give-share',
      options: mine.map(({ id }) => id),
      take: (id) => play.next({ ...step, offered: id }),
    };
  }
  return {
    purpose: 'take-share',
    options: matchesFor(offered).map(({ id }) => id),
    take(option) {
      for (const wanted of theirs.filter(({ id }) => id === option)) {
        moveHolding(play, offered, wanted.owner);
        moveHolding(play, wanted, offered.owner);
      }
    },
  };
}
