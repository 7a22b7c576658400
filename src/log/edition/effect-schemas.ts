import { variantName } from '../../json/schema.js';
import { DECKS, type Effect, type Scaled } from '../../domain/edition/effect.js';
import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { DIE_FACES } from '../../domain/model/limits.js';
import { flag, id, integer, kroner, list, object, ref, squareNumber, word, type JsonSchema } from './schema-parts.js';

type Fields = Record<string, JsonSchema>;

export function effectList(description: string): JsonSchema {
  return list(description, ref('Effect'), MOST.effects);
}

const percent = integer('A percentage. The result is rounded down.', 0, MOST.percent);
const land = flag('False if the move is no landing: no rent, no effects and no lap. True if absent.');

const EFFECTS: Record<Effect['type'], [description: string, required?: Fields, optional?: Fields]> = {
  receive: ['The bank pays the player.', { amount: ref('EffectAmount') }],
  pay: ['The player pays the bank.', { amount: ref('EffectAmount') }],
  'pay-each': ['The player pays each other player.', { sum: kroner('To each.') }],
  'collect-from-each': ['Each other player pays the player.', { sum: kroner('From each.') }],
  dividend: ['The bank pays the printed dividend on the player’s shares.', {}, { group: id('Only in this group.') }],
  'pay-dividends': [
    'The player pays the others a percentage of the price of their shares in groups where the player has a plot.',
    { percent },
  ],
  interest: ['The bank adds interest to the player’s deposit.', { percent }],
  profit: ['The player throws two dice, and the bank pays for each pip.', { perPip: kroner('For each pip.') }],
  note: ['The player’s note falls due; a player without one is offered one.'],
  'bond-offer': ['The player may buy one bond.'],
  'bond-draw': [
    'The bank throws two dice and pays prizes on bonds.',
    { prizes: list('For the sum, the higher die and the lower die.', kroner('A prize.'), 3, 3) },
  ],
  'move-to': ['The piece goes straight to a square.', { square: squareNumber('Where to.') }, { land }],
  'move-by': [
    'The piece goes straight to the square so many steps away.',
    { steps: integer('Negative for backwards.', -MOST.squares, MOST.squares) },
    { land },
  ],
  jail: ['The piece goes to `jailSquare`, and a die gives the number of turns.'],
  'miss-turns': ['The player misses turns.', { turns: integer('How many.', 1, MOST.missedTurns) }],
  draw: ['The player draws a card, except on the first lap.', { deck: word('Which deck.', ...DECKS) }],
  'gain-bonus-share': ['The player picks a bonus share from the bank.', {}, { group: id('Only in this group.') }],
  'gain-bond': ['The player picks a bond from the bank.'],
  'lose-car': ['The player’s car returns to the bank, unpaid.'],
  'lose-building': ['The player gives up a building of their choice, unpaid.'],
  'lose-share': ['The player gives up a share of their choice, unpaid.'],
  'building-permit': ['Only directly on a tip, once: the card is kept until it has allowed one building.'],
  if: [
    'One of two lists of effects, by a condition.',
    { condition: ref('EffectCondition'), then: effectList('If it holds.') },
    { else: effectList('If it does not.') },
  ],
  'every-player': ['Effects for each player in turn, from this one.', { effects: effectList('For each player.') }],
};

export const EFFECT_TYPES = Object.keys(EFFECTS) as Effect['type'][];

const SCALED: Record<Scaled, JsonSchema> = {
  sharePrices: ref('NewsScale', 'What buyers pay for shares.'),
  plotPrices: ref('NewsScale', 'What buyers pay for plots.'),
  buildingPrices: ref('NewsScale', 'What builders pay.'),
  rent: ref('NewsScale', 'All rent.'),
  dividends: ref('NewsScale', 'Dividends, from the bank and between players.'),
  notes: ref('NewsScale', 'The loan and the repayment of new notes.'),
  profit: ref('NewsScale', 'What `profit` effects pay.'),
};

export const EFFECT_SCHEMAS = {
  Effect: {
    description:
      'What a square or a card does to the player who landed or drew. One square or card holds at most ' +
      `${MOST.effects} effects, nested ones included, at most ${MOST.effectDepth} deep.`,
    oneOf: EFFECT_TYPES.map((type) => ref(variantName(type, 'Effect'))),
  },
  ...Object.fromEntries(
    Object.entries(EFFECTS).map(([type, [description, required, optional]]) => [
      variantName(type, 'Effect'),
      object(description, { type: { type: 'string', const: type }, ...required }, optional),
    ]),
  ),
  EffectAmount: { description: 'A sum or a percentage.', oneOf: [ref('SumAmount'), ref('PercentAmount')] },
  SumAmount: object(
    'A fixed sum, or a sum for each thing of a kind.',
    { sum: kroner('In kroner.') },
    { per: word('For each of these that the player has.', 'building', 'car', 'share') },
  ),
  PercentAmount: object('A part of what the player has.', {
    percent,
    of: word('The cash in hand, or the printed price of the shares.', 'cash', 'shares'),
  }),
  EffectCondition: { description: 'What an `if` asks.', oneOf: [ref('HasCondition'), ref('ThrowCondition')] },
  HasCondition: object('Holds if the player has the thing.', { has: word('The thing.', 'car') }),
  ThrowCondition: object('The player throws, and it holds if the pips are enough.', {
    throwAtLeast: integer('The fewest pips that will do.', 1, 2 * DIE_FACES),
    dice: { type: 'integer', description: 'How many dice.', enum: [1, 2] },
  }),
  NewsScale: {
    description: 'A percentage of the printed amount, or no such business at all.',
    oneOf: [
      integer('100 changes nothing.', 1, MOST.percent),
      word('Stops purchases and payments, never sales.', 'suspended'),
    ],
  },
  LastingNews: object(
    'What a news card changes until the next news is drawn. The bank always buys back and lends on plots as printed.',
    {},
    {
      ...SCALED,
      secondDie: word('Car owners move with one die.', 'suspended'),
      profitDice: word('Only the lower die counts for profit.', 'lower'),
      sharedSquares: list('Squares whose effects hold for every player.', squareNumber('A square.'), MOST.squares),
    },
  ),
} satisfies Fields;
