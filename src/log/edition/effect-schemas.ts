import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { BANS, DECKS, DIE_FACES, MOMENTS, MOVE_DICE } from '../../domain/index.js';
import type { Deal, Effect, Landing, Lasting, Option, Scale, ThrowOutcome } from '../../domain/index.js';
import { among, closed, component, described, either, flag, integer, list, optional, ref } from '../../json/schema.js';
import type { Optional, Properties, Schema, Variants } from '../../json/schema.js';
import { amount, condition, dice, fact, pips } from './condition-schemas.js';
import { id, kroner, listOfAtMost, part, percent, someOf, squareNumber, tagged } from './terms.js';
import { newsPlots, players, plotFilter, shareFilter, things } from './thing-schemas.js';

const group = optional(id('Only in this group.'));
const shares = optional(described('Only these shares.', shareFilter));
const prizes = list('For the sum, the higher die and the lower die.', kroner('A prize.'), { minItems: 3, maxItems: 3 });
const inner = (description: string): Schema<Effect[]> => listOfAtMost(MOST.effects, description, ref<Effect>('Effect'));

const LANDING: Properties<Landing> = {
  land: optional(flag('False if the move is no landing: no rent, no effects and no lap. True if absent.')),
  draw: optional(flag('False if the landing leaves out the `draw` effects that stand directly on the square.')),
};

const count = component(
  'DealCount',
  either<number, 'all'>(
    'How many things change hands. 1 if absent.',
    integer('As many as there are, up to this. The player picks which.', { minimum: 1, maximum: MOST.shares }),
    among('All that match.', ['all']),
  ),
);
const price = component(
  'DealPrice',
  either<number, 'price' | 'buy-back'>(
    'What whoever gets a thing pays for it. Nothing if absent.',
    kroner('A given sum for each.'),
    among('The printed price, or what the bank would pay now.', ['price', 'buy-back']),
  ),
);
const DEAL: Properties<Deal> = {
  things: described('Which things.', things),
  count: optional(count),
  price: optional(price),
};

const option = part<Option>('EffectOption', 'One thing that the player may choose.', {
  when: optional(described('It is offered only if this holds.', fact)),
  effects: inner('What follows. An empty list lets the player decline.'),
});
const outcome = part<ThrowOutcome>('ThrowOutcome', 'What follows from some sums of a throw.', {
  from: pips('The lowest sum.'),
  to: pips('The highest sum.'),
  effects: inner('What follows.'),
});

const EFFECTS: Variants<Effect, 'type'> = {
  receive: ['The bank pays the player.', { amount, from: optional(described('Each of these pays instead.', players)) }],
  pay: ['The player pays the bank.', { amount, to: optional(described('Each of these is paid instead.', players)) }],
  'pay-each': ['The player pays each other player.', { sum: kroner('To each.') }],
  'collect-from-each': ['Each other player pays the player.', { sum: kroner('From each.') }],
  dividend: ['The bank pays the printed dividend on the player’s shares.', { group, shares }],
  'pay-dividends': [
    'The player pays the others a percentage of the price of their shares in groups where the player has a plot.',
    {
      percent,
      of: optional(among('What it is a percentage of. The `price` if absent.', ['price', 'dividend'])),
      shares,
      to: optional(described('Only these are paid.', players)),
    },
  ],
  interest: ['The bank adds interest to the player’s deposit.', { percent }],
  profit: ['The player throws two dice, and the bank pays for each pip.', { perPip: kroner('For each pip.') }],
  note: ['The player’s note falls due; a player without one is offered one.', {}],
  'repay-note': ['The player’s note, if there is one, falls due.', {}],
  'bond-offer': ['The player may buy one bond.', {}],
  'bond-draw': [
    'The bank throws two dice and pays prizes on bonds.',
    {
      prizes: { json: prizes.json },
      thirdOnDoubles: optional(
        among(
          'Doubles give the third prize to the bond one below the dice, and two ones give it to nobody. If absent, one bond wins the second and the third.',
          ['next-lower'],
        ),
      ),
    },
  ],
  'move-to': ['The piece goes straight to a square.', { square: squareNumber('Where to.'), ...LANDING }],
  'move-by': [
    'The piece goes straight to the square so many steps away.',
    { steps: integer('Negative for backwards.', { minimum: -MOST.squares, maximum: MOST.squares }), ...LANDING },
  ],
  'move-to-any': [
    'The piece goes straight to another square, which the player picks.',
    {
      squares: optional(someOf(MOST.squares, 'Only one of these.', squareNumber('A square.'))),
      plots: optional(described('Only a plot, whoever owns it. `{}` is any plot.', plotFilter)),
      ...LANDING,
    },
  ],
  'roll-again': [
    'The player throws and moves once more.',
    { dice: optional(described('How many dice. As in a turn if absent.', dice)) },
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
  give: [
    'The player hands things over or sells them. A building can go only to the bank.',
    {
      ...DEAL,
      to: optional(described('Who gets them; of several, the player picks one. The bank if absent.', players)),
    },
  ],
  take: [
    'The player gets or buys things, but no building.',
    { ...DEAL, from: optional(described('Whose things. The bank’s if absent.', players)) },
  ],
  'swap-share': [
    'The player picks a share of their own and one of another player’s, and the two change hands.',
    {
      with: described('Whose shares may be taken.', players),
      shares: optional(described('Both must be such shares.', shareFilter)),
      samePrice: optional(flag('Whether both must have the same printed price.')),
    },
  ],
  'building-permit': ['Only directly on a tip, once: the card is kept until it has allowed one building.', {}],
  waiver: [
    'Only directly on a tip, once: the card is kept until it has allowed one purchase that the news suspends, at the printed price.',
    { bans: someOf(BANS.length, 'What it can set aside.', among('A field of the lasting news.', BANS)) },
  ],
  keep: [
    'Only on a tip, once: the player keeps the card until it is played.',
    {
      play: among(
        'By `play-card`, at any time `in-turn` or `instead-of-roll`; or by itself, as the player’s `next-turn` begins.',
        MOMENTS,
      ),
      effects: inner('What follows when it is played.'),
    },
  ],
  if: [
    'One of two lists of effects, by a condition.',
    { condition, then: inner('If it holds.'), else: optional(inner('If it does not.')) },
  ],
  'every-player': ['Effects for each player in turn, from this one.', { effects: inner('For each player.') }],
  throw: [
    'The player throws once, and the sum settles what follows.',
    {
      dice,
      outcomes: listOfAtMost(
        2 * DIE_FACES,
        'No two may share a sum. Nothing follows from a sum that none has.',
        outcome,
      ),
      doubles: optional(inner('What follows instead if two dice are alike.')),
    },
  ],
  choose: [
    'The player chooses one of several lists of effects.',
    { options: list('The clock takes the first that is offered.', option, { minItems: 2, maxItems: MOST.options }) },
  ],
  for: [
    'Effects for other players, one at a time.',
    { players: described('Who.', players), effects: inner('For each of them.') },
  ],
  manual: [
    'Play halts while the banker applies the text with `adjust` commands. Only table games can use the edition.',
    {},
  ],
};

export const effect = tagged<Effect>(
  'Effect',
  'What a square or a card does to the player who landed or drew. One square or card holds at most ' +
    `${MOST.effects} effects, nested ones included, at most ${MOST.effectDepth} deep.`,
  EFFECTS,
);

const scale = component<Scale>(
  'NewsScale',
  either<number, 'suspended'>(
    'A percentage of the printed amount, or no such business at all.',
    integer('100 changes nothing.', { minimum: 1, maximum: MOST.percent }),
    among('Stops purchases and payments, never sales.', ['suspended']),
  ),
);
const scaled = (description: string): Optional<Scale> => optional(described(description, scale));
const buyBacks = (description: string): Optional<number> =>
  optional(integer(description, { minimum: 1, maximum: MOST.percent }));

export const lasting = component(
  'LastingNews',
  closed<Lasting>('What a news card changes until the next news is drawn. The bank always lends on plots as printed.', {
    sharePrices: scaled('What buyers pay for shares.'),
    plotPrices: scaled('What buyers pay for plots.'),
    buildingPrices: scaled('What builders pay.'),
    rent: scaled('All rent.'),
    dividends: scaled('Dividends, from the bank and between players.'),
    bankDividends: scaled('Dividends from the bank, in place of `dividends`.'),
    notes: scaled('The loan and the repayment of new notes.'),
    profit: scaled('What `profit` effects pay.'),
    shareBuyBacks: buyBacks(
      'What the bank pays for shares, as a percentage of the printed buy-back, or as `buyBacksOf` says.',
    ),
    plotBuyBacks: buyBacks(
      'What the bank pays for plots, as a percentage of the printed buy-back, or as `buyBacksOf` says.',
    ),
    buyBacksOf: optional(
      among(
        'Those two are percentages of the printed price, a plot’s with its building. What prints no price or no buy-back is not affected.',
        ['price'],
      ),
    ),
    onlyPlots: optional(described('`plotPrices`, `plotBuyBacks` and `rent` hold only for these.', newsPlots)),
    secondDie: optional(among('Car owners move with one die.', ['suspended'])),
    moveDice: optional(
      among(
        'Everybody moves by `one` die, by `two`, by the `lower` or the `higher` of two, or by the usual throw `doubled`.',
        MOVE_DICE,
      ),
    ),
    forcedSales: optional(among('Nobody may demand a sale.', ['suspended'])),
    profitDice: optional(among('Only the lower die counts for profit.', ['lower'])),
    sharedSquares: optional(
      listOfAtMost(MOST.squares, 'Squares whose effects hold for every player.', squareNumber('A square.')),
    ),
    closedSquares: optional(
      someOf(MOST.squares, 'Squares with no rent, no effects, no bank and no building.', squareNumber('A square.')),
    ),
    headOffice: optional(among('Closes every square of the head office.', ['closed'])),
    whenClosed: optional(inner('What a landing on a closed square sets off instead.')),
  }),
);
