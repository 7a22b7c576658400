import { between, oneOf, type Random } from '../bots/policy.js';
import { EDITION_LIMITS } from '../domain/edition/limits.js';
import type { Card, Edition, Effect, Things } from '../domain/index.js';
import { times } from './generate-effects.js';

/** What the effects of a large edition refer to. */
interface Box {
  random: Random;
  shares: Things;
  plots: Things;
}

/** Most often the most, since the faults lie where several sizes meet. */
function upTo(random: Random, most: number): number {
  return random() < 0.7 ? most : between(random, 1, most);
}

function longId(prefix: string, index: number): string {
  return `${prefix}${index}-`.padEnd(EDITION_LIMITS.idLength, 'x');
}

/** One that takes many bytes to write down, makes many events, or asks a question with many answers. */
function costlyEffect({ random, shares, plots }: Box): Effect {
  const things = oneOf(random, [shares, plots]);
  return oneOf<Effect>(random, [
    { type: 'take', things, count: 'all' },
    { type: 'take', things, count: 'all', from: { holding: shares } },
    { type: 'take', things, from: { holding: things } },
    { type: 'give', things, count: 'all' },
    { type: 'swap-share', with: { holding: shares } },
    { type: 'receive', amount: { sum: 1, each: things } },
    { type: 'pay', amount: { percent: 7, ofPrice: things } },
    { type: 'dividend' },
    { type: 'pay-dividends', percent: 1 },
    { type: 'bond-offer' },
    { type: 'move-to-any' },
  ]);
}

/** The first effects move on, and may ask, while the rest wait. Each `every-player` around them multiplies those. */
function chainOfEffects(box: Box): Effect[] {
  const { random } = box;
  const depth = between(random, 0, EDITION_LIMITS.effectDepth - 1);
  const onward = oneOf<Effect[]>(random, [
    [],
    [{ type: 'move-by', steps: 1 }],
    [{ type: 'draw', deck: 'tips' }],
    [{ type: 'bond-offer' }, { type: 'move-by', steps: 1 }],
  ]);
  const waiting = times(upTo(random, EDITION_LIMITS.effects - depth - onward.length), () => costlyEffect(box));
  let effects = random() < 0.7 ? [...onward, ...waiting] : [...waiting, ...onward];
  for (let level = 0; level < depth; level++) effects = [{ type: 'every-player', effects }];
  return effects;
}

/** A valid edition that is made to be large and slow: at many of the limits at once, with effects that pile up. */
export function generateLargeEdition(random: Random): Edition {
  const name = { en: 'Large', da: 'Stor' };
  const groups = times(upTo(random, EDITION_LIMITS.groups), (index) => longId('group', index));
  const shares = times(upTo(random, EDITION_LIMITS.shares), (index) => longId('share', index));
  const size = 1 + upTo(random, EDITION_LIMITS.squares - 1);
  const deeds = times(upTo(random, Math.min(size, EDITION_LIMITS.deeds)), (index) => index + 1);
  const box: Box = {
    random,
    shares: random() < 0.7 ? { type: 'share', ids: shares, groups } : { type: 'share' },
    plots: { type: 'plot', squares: deeds, groups },
  };
  // So few chains that the edition can be uploaded, and the other squares and cards lead to them.
  const chains = between(random, 2, Math.min(size, 4));
  const effectsAt = (index: number): Effect[] =>
    index < chains ? chainOfEffects(box) : [{ type: 'move-to', square: 1 + (index % chains) }];
  const card = (id: string, index: number): Card => ({ id, title: name, text: name, effects: effectsAt(index) });
  const price = between(random, 1, 100);
  return {
    format: 1,
    name,
    bank: 1_000_000,
    startingCash: oneOf(random, [100, 100_000]),
    carPrice: price,
    startSquare: 1,
    profitSquare: 2,
    bonds: { count: upTo(random, EDITION_LIMITS.bonds), price },
    note: { loan: price, repayment: price },
    syndicate: { salary: price, laps: 2 },
    groups: groups.map((id) => ({ id, kind: 'other', name, colour: '#808080' })),
    squares: times(size, (index) => ({ number: index + 1, name, bank: 'head-office', effects: effectsAt(index) })),
    deeds: deeds.map((square) => ({
      square,
      group: oneOf(random, groups),
      price,
      unbuilt: { rent: price, loan: 1, redemption: 1, buyBack: 1 },
    })),
    shares: shares.map((id) => ({ id, group: oneOf(random, groups), name, price, dividend: 1, buyBack: 1 })),
    news: [],
    tips: times(upTo(random, EDITION_LIMITS.cardsInDeck), (index) => card(longId('tip', index), index)),
  };
}
