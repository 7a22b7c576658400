import * as domain from '../../domain/index.js';
import type { Box, HouseRules, Setup } from '../../domain/index.js';
import { among, component, flag, integer, named, nullable, text, type Properties } from '../../json/schema.js';
import { cards, count, kroner, sha256, shares, squares } from './terms.js';

const houseRules = named<HouseRules>('HouseRules', 'The house rules in force.', {
  startingCash: kroner('What each player starts with.'),
  syndicates: count('How many syndicates may be formed in the game.'),
  forcedSale: among(
    'What gives the right to a forced sale: the big share, all the shares of a group, either, or nothing.',
    domain.FORCED_SALES,
  ),
  depositForDebt: among('Whether the deposit can save a debtor who is outside the bank.', domain.DEPOSITS_FOR_DEBT),
  winningBondReturns: flag('Whether a bond that wins goes back to the bank.'),
  carBuyBack: kroner('What the bank pays for a car. At 0 it buys none.'),
});

export const SETUP: Properties<Setup> = {
  name: nullable(text('The name of the game, if it has one.')),
  access: component(
    'Access',
    among(
      'Anyone can read a `public` game, and also join an `open` one. A `private` game needs one of its tokens.',
      domain.ACCESSES,
    ),
  ),
  chance: component(
    'Chance',
    among('Who throws the dice and draws the cards: the `server`, or people at a real `table`.', domain.CHANCES),
  ),
  edition: sha256('The hash of the edition, which is also an id for it.'),
  end: named<Setup['end']>('End', 'When the game ends, counted from its start: whichever comes first.', {
    minutes: nullable(integer('The playing time.', { minimum: 1 })),
    rounds: nullable(integer('The number of rounds.', { minimum: 1 })),
  }),
  turnSeconds: nullable(integer('How long a question waits before the clock answers it.', { minimum: 1 })),
  botPauseMs: count('How long a bot waits before each move, in milliseconds.'),
  rules: houseRules,
  rulesVersion: count('The version of the engine’s rules when the game was created.'),
  chanceScheme: text('How dice and cards follow from the seed: `hmac-sha256-v1`, or `table` where there is no seed.'),
  eventLimit: count('The game is ended when its log reaches this many events.'),
};

export const box = named<Box>('Box', 'What is in the box, so that a log can be folded without its edition.', {
  bank: kroner('The bank’s opening balance. The balances always add up to this.'),
  deeds: squares('The plots.'),
  shares: shares('The shares.'),
  bonds: count('How many bonds there are.'),
  news: cards('The news deck.'),
  tips: cards('The tips deck.'),
});
