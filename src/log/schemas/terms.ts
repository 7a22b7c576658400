import * as domain from '../../domain/index.js';
import type {
  Account,
  Actor,
  Claim,
  Grounds,
  Holder,
  Purse,
  RuleId,
  ThrowPurpose,
  Transfer,
} from '../../domain/index.js';
import {
  among,
  component,
  described,
  integer,
  list,
  named,
  optional,
  text,
  type Properties,
  type Schema,
} from '../../json/schema.js';

export const seat = (description = 'The player’s seat.'): Schema<number> =>
  integer(description, { minimum: 1, maximum: domain.MAX_PLAYERS });
export const seats = (description: string): Schema<number[]> => list(description, seat('A seat.'));
export const square = (description = 'The number of the square.'): Schema<number> =>
  integer(description, { minimum: 1 });
export const squares = (description: string): Schema<number[]> => list(description, square());
export const count = (description: string): Schema<number> => integer(description, { minimum: 0 });
export const version = (description: string): Schema<number> => integer(description, { minimum: 1 });
/** A sum that may be negative. */
export const balance = (description: string): Schema<number> => integer(description, { format: 'int64' });
export const kroner = (description: string): Schema<number> => integer(description, { format: 'int64', minimum: 0 });
export const time = (description: string): Schema<string> => text(description, { format: 'date-time' });
export const sha256 = (description: string): Schema<string> => text(description, { pattern: '^[0-9a-f]{64}$' });

export const gameId = text('The id of the game.');
export const round = count('The round, from 1. It is 0 in the lobby.');
export const card = text('The id of a card of the edition.');
export const cards = (description: string): Schema<string[]> => list(description, card);
export const share = text('The id of a share of the edition.');
export const shares = (description: string): Schema<string[]> => list(description, share);
export const bond = integer('The number of the bond.', { minimum: 1 });
export const bonds = (description: string): Schema<number[]> => list(description, bond);
export const dice = list('One or two dice.', integer('What a die shows.', { minimum: 1, maximum: domain.DIE_FACES }));
export const diceCount = among('How many dice.', [1, 2]);

export const holder = component<Holder>(
  'Holder',
  among('Whoever can own things: a seat, the syndicate or the bank.', [...domain.PURSES, 'bank']),
);
export const purse = component<Purse>(
  'Purse',
  among('Whoever has money of their own: a seat, or the syndicate in its members’ place.', domain.PURSES),
);
export const account = component<Account>(
  'Account',
  among('Where money lies. `salary` is the director’s, held by the bank while a syndicate stands.', domain.ACCOUNTS),
);
export const actor = component(
  'Actor',
  text<Actor>(
    'Who sent the command: `seat:1`, the bot in a seat (`bot:2`), the `host`, the `clock`, or a `guest` who joins.',
    { pattern: '^(host|guest|clock|(seat|bot):[1-6])$' },
  ),
);
export const rule = component(
  'Rule',
  text<RuleId>(
    'A rule’s id: G for the game in general, R for the booklet’s numbered rules, S for the syndicate, H for a house rule.',
    { pattern: '^([GRS][0-9]+|H)$' },
  ),
);
export const reason = component(
  'Reason',
  among(
    'Why money moves. `income` and `expense` are what a square or a card says to receive or pay, and an `adjustment` is the banker’s.',
    domain.REASONS,
  ),
);
export const status = component('Status', among('How far the game has come.', domain.STATUSES));
export const deck = component('Deck', among('The news (Finanstidende) or the tips (Børstips).', domain.DECKS));
export const botKind = component('BotKind', among('How a bot plays.', domain.BOTS));
export const election = component('Election', among('How a syndicate’s director is chosen.', domain.ELECTIONS));
export const choicePurpose = component(
  'ChoicePurpose',
  among(
    'What is chosen. The options are share ids, or numbers: of bonds, of squares, of seats for a `player`, and from 1 for a card’s `option`. For `manual` the one option is `done`, once the banker has applied the text.',
    domain.CHOICES,
  ),
);
export const thingType = component('ThingType', among('A kind of holding.', domain.THING_TYPES));
export const throwPurpose = component<ThrowPurpose>(
  'ThrowPurpose',
  among(
    'What dice are thrown for. A `condition` or an `outcome` is set by a card or a square, a `lot` picks a director, and `first-turn` who begins.',
    ['move', 'jail-term', 'jail-escape', 'profit', 'bond-draw', 'condition', 'lot', 'first-turn', 'outcome'],
  ),
);

export const claims = list(
  'Who is owed what, in the order of payment.',
  named<Claim>('Claim', 'What one creditor is owed.', { creditor: holder, amount: kroner('The sum owed.') }),
);

export const GROUNDS: Properties<Grounds> = {
  reason,
  rule,
  square: optional(square('The plot or the square that it is about.')),
  card: optional(described('The card that caused it.', card)),
  share: optional(described('The share that it is about.', share)),
  bond: optional(described('The bond that it is about.', bond)),
};

export const TRANSFER: Properties<Transfer> = {
  from: account,
  to: account,
  amount: kroner('The sum that moves. Never zero.'),
  ...GROUNDS,
  reverses: optional(version('On an undo: the version of the transfer that is taken back.')),
};
