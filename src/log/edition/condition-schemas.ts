import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { DIE_FACES, HOLDERS_ASKED } from '../../domain/index.js';
import type { Amount, Condition, Fact, PercentAmount, SumAmount } from '../../domain/index.js';
import { among, component, described, integer, optional, type Schema } from '../../json/schema.js';
import { kroner, part, percent, someOf, squareNumber } from './terms.js';
import { things } from './thing-schemas.js';

type With<T, Field extends string> = Extract<T, Record<Field, unknown>>;

export const pips = (description: string): Schema<number> =>
  integer(description, { minimum: 1, maximum: 2 * DIE_FACES });
export const dice: Schema<1 | 2> = among('How many dice.', [1, 2]);

const AMOUNTS = [
  part<SumAmount>('SumAmount', 'A fixed sum, or a sum for each thing of a kind.', {
    sum: kroner('In kroner.'),
    per: optional(among('For each of these that the player has.', ['building', 'car', 'share'])),
  }),
  part<PercentAmount>('PercentAmount', 'A part of what the player has.', {
    percent,
    of: among('The cash in hand, or the printed price of the shares.', ['cash', 'shares']),
    above: optional(kroner('Only what lies above this sum counts.')),
    upTo: optional(kroner('Only what lies below this sum counts.')),
    roundUpTo: optional(integer('The result is rounded up to a multiple of this.', { minimum: 1, maximum: MOST.sum })),
  }),
  part<With<Amount, 'each'>>('EachAmount', 'A sum for each of some things that the player has.', {
    sum: kroner('For each.'),
    each: described('Which things.', things),
  }),
  part<With<Amount, 'ofPrice'>>('PriceAmount', 'A part of the printed price of some things that the player has.', {
    percent,
    ofPrice: described('Which things.', things),
  }),
];

export const amount = component<Amount>('EffectAmount', {
  json: { description: 'A sum or a percentage.', oneOf: AMOUNTS.map(({ json }) => json) },
});

const FACTS = [
  part<With<Fact, 'has'>>('HasCondition', 'Holds if the player has the thing.', {
    has: among('The thing.', ['car', 'note']),
  }),
  part<With<Fact, 'holds'>>('HoldsCondition', 'Holds if the player has such things.', {
    holds: described('Which things.', things),
    atLeast: optional(integer('How many are needed. 1 if absent.', { minimum: 1, maximum: MOST.shares })),
    who: optional(among('Asks about the bank, a neighbour or the others together instead.', HOLDERS_ASKED)),
  }),
  part<With<Fact, 'standsOn'>>('StandsOnCondition', 'Holds if the piece stands on one of some squares.', {
    standsOn: someOf(MOST.squares, 'The squares.', squareNumber('A square.')),
  }),
  part<With<Fact, 'cashAtLeast'>>('CashCondition', 'Holds if the player has enough cash in hand.', {
    cashAtLeast: kroner('The least that will do.'),
  }),
].map(({ json }) => json);

const throws = part<With<Condition, 'dice'>>(
  'ThrowCondition',
  'The player throws, and it holds if the pips are enough.',
  {
    throwAtLeast: pips('The fewest pips that will do.'),
    dice,
  },
);

export const fact = component<Fact>('EffectFact', {
  json: { description: 'A condition that needs no throw.', oneOf: FACTS },
});
export const condition = component<Condition>('EffectCondition', {
  json: { description: 'What an `if` asks.', oneOf: [...FACTS, throws.json] },
});
