import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { DECKS, DIE_FACES } from '../../domain/index.js';
import type { Amount, Condition, Effect, Lasting, Scale } from '../../domain/index.js';
import { among, closed, component, described, either, flag, integer, list, optional } from '../../json/schema.js';
import { ref, variantName, type Optional, type Schema, type Variants } from '../../json/schema.js';
import { id, kroner, listOfAtMost, squareNumber } from './terms.js';

const percent = integer('A percentage. The result is rounded down.', { minimum: 0, maximum: MOST.percent });
const land = optional(flag('False if the move is no landing: no rent, no effects and no lap. True if absent.'));
const group = optional(id('Only in this group.'));
const prizes = list('For the sum, the higher die and the lower die.', kroner('A prize.'), { minItems: 3, maxItems: 3 });
const inner = (description: string): Schema<Effect[]> => listOfAtMost(MOST.effects, description, ref<Effect>('Effect'));

const sumAmount = closed<Extract<Amount, { sum: number }>>('A fixed sum, or a sum for each thing of a kind.', {
  sum: kroner('In kroner.'),
  per: optional(among('For each of these that the player has.', ['building', 'car', 'share'])),
});
const percentAmount = closed<Extract<Amount, { percent: number }>>('A part of what the player has.', {
  percent,
  of: among('The cash in hand, or the printed price of the shares.', ['cash', 'shares']),
});
const amount = component<Amount>(
  'EffectAmount',
  either('A sum or a percentage.', component('SumAmount', sumAmount), component('PercentAmount', percentAmount)),
);

const has = closed<Extract<Condition, { has: string }>>('Holds if the player has the thing.', {
  has: among('The thing.', ['car']),
});
const throws = closed<Extract<Condition, { dice: number }>>('The player throws, and it holds if the pips are enough.', {
  throwAtLeast: integer('The fewest pips that will do.', { minimum: 1, maximum: 2 * DIE_FACES }),
  dice: among('How many dice.', [1, 2]),
});
const condition = component<Condition>(
  'EffectCondition',
  either('What an `if` asks.', component('HasCondition', has), component('ThrowCondition', throws)),
);

const EFFECTS: Variants<Effect, 'type'> = {
  receive: ['The bank pays the player.', { amount }],
  pay: ['The player pays the bank.', { amount }],
  'pay-each': ['The player pays each other player.', { sum: kroner('To each.') }],
  'collect-from-each': ['Each other player pays the player.', { sum: kroner('From each.') }],
  dividend: ['The bank pays the printed dividend on the player’s shares.', { group }],
  'pay-dividends': [
    'The player pays the others a percentage of the price of their shares in groups where the player has a plot.',
    { percent },
  ],
  interest: ['The bank adds interest to the player’s deposit.', { percent }],
  profit: ['The player throws two dice, and the bank pays for each pip.', { perPip: kroner('For each pip.') }],
  note: ['The player’s note falls due; a player without one is offered one.', {}],
  'bond-offer': ['The player may buy one bond.', {}],
  'bond-draw': ['The bank throws two dice and pays prizes on bonds.', { prizes: { json: prizes.json } }],
  'move-to': ['The piece goes straight to a square.', { square: squareNumber('Where to.'), land }],
  'move-by': [
    'The piece goes straight to the square so many steps away.',
    { steps: integer('Negative for backwards.', { minimum: -MOST.squares, maximum: MOST.squares }), land },
  ],
  jail: ['The piece goes to `jailSquare`, and a die gives the number of turns.', {}],
  'miss-turns': [
    'The player misses turns.',
    { turns: integer('How many.', { minimum: 1, maximum: MOST.missedTurns }) },
  ],
  draw: ['The player draws a card, except on the first lap.', { deck: among('Which deck.', DECKS) }],
  'gain-bonus-share': ['The player picks a bonus share from the bank.', { group }],
  'gain-bond': ['The player picks a bond from the bank.', {}],
  'lose-car': ['The player’s car returns to the bank, unpaid.', {}],
  'lose-building': ['The player gives up a building of their choice, unpaid.', {}],
  'lose-share': ['The player gives up a share of their choice, unpaid.', {}],
  'building-permit': ['Only directly on a tip, once: the card is kept until it has allowed one building.', {}],
  if: [
    'One of two lists of effects, by a condition.',
    { condition, then: inner('If it holds.'), else: optional(inner('If it does not.')) },
  ],
  'every-player': ['Effects for each player in turn, from this one.', { effects: inner('For each player.') }],
};

export const EFFECT_TYPES = Object.keys(EFFECTS) as Effect['type'][];

export const effect = component<Effect>('Effect', {
  json: {
    description:
      'What a square or a card does to the player who landed or drew. One square or card holds at most ' +
      `${MOST.effects} effects, nested ones included, at most ${MOST.effectDepth} deep.`,
    oneOf: Object.entries(EFFECTS).map(([type, [description, properties]]) => {
      const tagged = { type: { json: { type: 'string', const: type } }, ...properties };
      return component(variantName(type, 'Effect'), closed<object>(description, tagged)).json;
    }),
  },
});

const scale = component<Scale>(
  'NewsScale',
  either<number, 'suspended'>(
    'A percentage of the printed amount, or no such business at all.',
    integer('100 changes nothing.', { minimum: 1, maximum: MOST.percent }),
    among('Stops purchases and payments, never sales.', ['suspended']),
  ),
);
const scaled = (description: string): Optional<Scale> => optional(described(description, scale));

export const lasting = component(
  'LastingNews',
  closed<Lasting>(
    'What a news card changes until the next news is drawn. The bank always buys back and lends on plots as printed.',
    {
      sharePrices: scaled('What buyers pay for shares.'),
      plotPrices: scaled('What buyers pay for plots.'),
      buildingPrices: scaled('What builders pay.'),
      rent: scaled('All rent.'),
      dividends: scaled('Dividends, from the bank and between players.'),
      notes: scaled('The loan and the repayment of new notes.'),
      profit: scaled('What `profit` effects pay.'),
      secondDie: optional(among('Car owners move with one die.', ['suspended'])),
      profitDice: optional(among('Only the lower die counts for profit.', ['lower'])),
      sharedSquares: optional(
        listOfAtMost(MOST.squares, 'Squares whose effects hold for every player.', squareNumber('A square.')),
      ),
    },
  ),
);
