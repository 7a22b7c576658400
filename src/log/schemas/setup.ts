import * as domain from '../../domain/index.js';
import type { Box, HouseRules, Setup, StoredSetup } from '../../domain/index.js';
import {
  among,
  component,
  described,
  flag,
  integer,
  named,
  nullable,
  object,
  optional,
  text,
  type Properties,
  type Schema,
} from '../../json/schema.js';
import { LOGGED } from '../limits.js';
import { admits, tidyName, within } from './admission.js';
import { cards, count, kroner, sha256, shares, squares } from './terms.js';

const upTo = (maximum: number, description: string): Schema<number> =>
  within({ maximum }, integer(description, { minimum: 1 }));

const houseRules = named<HouseRules>('HouseRules', 'The house rules in force.', {
  startingCash: within({ maximum: LOGGED.startingCash }, kroner('What each player starts with.')),
  syndicates: within({ maximum: LOGGED.syndicates }, count('How many syndicates may be formed in the game.')),
  forcedSale: among(
    'What gives the right to a forced sale: the big share, all the shares of a group, either, or nothing.',
    domain.FORCED_SALES,
  ),
  depositForDebt: among('Whether the deposit can save a debtor who is outside the bank.', domain.DEPOSITS_FOR_DEBT),
  winningBondReturns: flag('Whether a bond that wins goes back to the bank.'),
  carBuyBack: kroner('What the bank pays for a car. At 0 it buys none.'),
});

export const SETUP: Properties<Setup> = {
  name: nullable(within(tidyName(LOGGED.nameLength), text('The name of the game, if it has one.'))),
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
    minutes: nullable(upTo(LOGGED.minutes, 'The playing time.')),
    rounds: nullable(upTo(LOGGED.rounds, 'The number of rounds.')),
  }),
  turnSeconds: nullable(upTo(LOGGED.turnSeconds, 'How long a question waits before the clock answers it.')),
  botPauseMs: within({ maximum: LOGGED.botPauseMs }, count('How long a bot waits before each move, in milliseconds.')),
  rules: houseRules,
  rulesVersion: count('The version of the engine’s rules when the game was created.'),
  chanceScheme: text('How dice and cards follow from the seed: `hmac-sha256-v1`, or `table` where there is no seed.'),
  eventLimit: within({ maximum: LOGGED.events }, count('The game is ended when its log reaches this many events.')),
  hostControls: flag('Whether the host may pause, resume and finish the game, and name stand-ins.'),
  autoEndTurn: flag('Whether a turn ends by itself when nothing is left but selling, mortgaging and resigning.'),
  advice: optional(flag('Whether players may have advice during play. If absent, they may unless the game is rated.')),
  seats: optional(
    within(
      { minimum: domain.MIN_PLAYERS, maximum: domain.MAX_PLAYERS },
      count('The size of the table, if it has one.'),
    ),
  ),
  startsWhenFull: optional(among('Set for a rated game with `seats`, which waits for `start`.', [false])),
};

/** A log names the later options only where they differ from their default. */
export const STORED_SETUP: Properties<StoredSetup> = {
  ...SETUP,
  hostControls: optional(
    described('Whether the host has controls. If absent, only in a table game.', SETUP.hostControls),
  ),
  autoEndTurn: optional(SETUP.autoEndTurn),
};

/** Whether some release would have created a game with these options. */
export const isLoggedSetup = admits(object<StoredSetup>('What is settled for a game.', STORED_SETUP));

export const box = named<Box>('Box', 'What is in the box, so that a log can be folded without its edition.', {
  bank: kroner('The bank’s opening balance. The balances always add up to this.'),
  deeds: squares('The plots.'),
  shares: shares('The shares.'),
  bonds: count('How many bonds there are.'),
  news: cards('The news deck.'),
  tips: cards('The tips deck.'),
});
