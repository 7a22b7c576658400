import * as domain from '../../domain/index.js';
import type {
  Deck,
  Ending,
  EventData,
  Mortgage,
  Origin,
  Player,
  Plot,
  Position,
  Proposal,
  Standing,
  Syndicate,
} from '../../domain/index.js';
import {
  among,
  described,
  dictionary,
  flag,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  type Properties,
} from '../../json/schema.js';
import * as term from './terms.js';
import { balance, count, kroner, seat, seats, square, time, version } from './terms.js';

export const STANDING: Properties<Standing> = {
  seat: seat(),
  rank: count('From 1. Equal wealth shares a rank, and players who are out come last.'),
  out: flag('Whether the player is out of the game.'),
  wealth: balance('The sum of the parts below, less `liabilities`.'),
  cash: kroner('Cash in hand.'),
  deposit: kroner('Money in the bank.'),
  shares: kroner('Shares at their printed price.'),
  bonds: kroner('Bonds at their printed price.'),
  plots: kroner('Plots at their printed price.'),
  buildings: kroner('Buildings at their printed price.'),
  syndicate: balance('A member’s part of the syndicate’s wealth, and the director’s salary.'),
  receivable: kroner('What the player is owed of a debt that has halted play.'),
  liabilities: kroner('A note, mortgage loans, and a debt that has halted play.'),
};

export const standing = named<Standing>('Standing', 'A player’s rank and wealth.', STANDING);

export const MORTGAGE: Properties<Mortgage> = {
  loan: kroner('What the bank lent.'),
  redemption: nullable(kroner('What lifts the mortgage. Null if nothing can.')),
};

export const PARTS: Properties<EventData['parts-set']> = {
  putIn: dictionary(
    'By member, the sum that was their own when the director had `way` squares to go. It is shared out as the director goes.',
    term.purse.json,
    term.balance('The sum. The director’s is less the salary, so it can be negative.').json,
  ),
  way: count('The squares that the director then had to go.'),
};

export const SYNDICATE: Properties<Syndicate> = {
  members: seats('The members, the director included.'),
  director: seat('The member who takes every economic decision.'),
  laps: count('The director’s laps since the syndicate was formed.'),
  putIn: optional(PARTS.putIn),
  way: optional(PARTS.way),
  resigned: optional(seats('Former members, whose parts the bank gets at winding-up.')),
  loans: optional(
    list(
      'The mortgages that it has redeemed on members’ plots. They come back at winding-up.',
      object<NonNullable<Syndicate['loans']>[number]>('A mortgage.', { square: square('The plot.'), ...MORTGAGE }),
    ),
  ),
  credits: optional(
    dictionary(
      'What the members’ own plots have brought it, by `seat:N`. They get it back at winding-up.',
      term.purse.json,
      balance('The sum.').json,
    ),
  ),
};

export const PLAYER: Properties<Player> = {
  seat: seat(),
  name: text('The player’s name.'),
  bot: nullable(term.botKind),
  entropy: text('What the player added to the seed.'),
  joinedAt: version('The version at which the player joined.'),
  square: square('Where the piece stands.'),
  car: flag('Whether the player has a car, and so throws two dice.'),
  note: nullable(
    object<NonNullable<Player['note']>>('The note that falls due on this piece’s landing.', {
      debtor: term.purse,
      amount: kroner('The sum owed.'),
    }),
  ),
  laps: count('Completed laps. Nobody draws cards before the first.'),
  lapEarned: flag('Whether the next landing on the start completes a lap.'),
  jailTurns: count('Turns left in jail.'),
  missedTurns: count('Turns still to be missed.'),
  keptTips: term.cards('The tips that the player keeps for later.'),
  outOrder: nullable(count('1 for the first to go out. Null while the player is in.')),
};

const mortgage = named<Mortgage>('Mortgage', 'A loan on a plot.', MORTGAGE);

const plot = named<Plot>('PlotState', 'A plot as it lies on the table.', {
  square: square(),
  owner: term.holder,
  builtBy: nullable(described('Who paid for the building, if there is one.', term.purse)),
  mortgage: nullable(mortgage),
});

const deck = named<Deck>('DeckState', 'A draw takes any unseen card with equal chance, and then the used in order.', {
  unseen: term.cards('The cards that nobody has drawn yet. Their order means nothing.'),
  used: term.cards('The cards that were put at the bottom, the earliest first.'),
});

const proposal = named<Proposal>('Proposal', 'A syndicate that is being formed.', {
  proposer: seat('Who proposed it.'),
  election: term.election,
  members: seats('Those who have joined so far.'),
  votes: list(
    'The votes cast so far.',
    object<Proposal['votes'][number]>('A vote.', { seat: seat('The voter.'), candidate: seat('Who got the vote.') }),
  ),
});

export const endingReason = among('Why the game was finished or cancelled.', [
  ...new Set([...domain.END_REASONS, ...domain.CANCEL_REASONS]),
]);

export const POSITION: Properties<Position> = {
  status: term.status,
  round: term.round,
  turnSeat: nullable(seat('Whose turn it is. Somebody else may be awaited.')),
  turn: named<Position['turn']>('Turn', 'What has been used up in this turn.', {
    plotBought: flag('Whether a plot has been bought.'),
    shareBought: flag('Whether a share has been bought.'),
    proposed: flag('Whether a syndicate has been proposed.'),
  }),
  players: list('The players.', named<Player>('PlayerState', 'A player as the log records them.', PLAYER)),
  plots: list('Every plot.', plot),
  shares: list('Every share.', object<Position['shares'][number]>('A share.', { id: term.share, owner: term.holder })),
  bonds: list('Every bond.', object<Position['bonds'][number]>('A bond.', { number: term.bond, owner: term.holder })),
  decks: object<Position['decks']>('The two decks.', { news: deck, tips: deck }),
  news: nullable(described('The id of the news card in force.', term.card)),
  proposal: nullable(proposal),
  syndicate: nullable(named<Syndicate>('SyndicateState', 'The syndicate that stands.', SYNDICATE)),
  syndicatesFormed: count('How many syndicates have been formed.'),
  interestEarned: dictionary('The interest earned so far, by purse.', term.purse.json, kroner('The sum.').json),
  lastDice: nullable(
    named<NonNullable<Position['lastDice']>>('LastDice', 'The latest throw.', {
      seat: seat('Who threw.'),
      dice: term.dice,
      purpose: term.throwPurpose,
    }),
  ),
  lastCard: nullable(
    named<NonNullable<Position['lastCard']>>('LastCard', 'The latest card drawn.', {
      seat: seat('Who drew it.'),
      deck: term.deck,
      card: term.card,
      version: version('The version of the draw.'),
    }),
  ),
  ending: nullable(
    named<Ending>('Ending', 'How the game ended.', {
      at: time('When it ended.'),
      reason: endingReason,
      standings: nullable(list('The final standings. Null for a cancelled game.', standing)),
    }),
  ),
};

export const ORIGIN: Properties<Origin> = {
  kind: among('How the log was copied.', ['fork', 'import']),
  game: text('The id of the game that it was copied from.'),
  version: version('The last version that was copied.'),
  keyKnown: nullable(flag('For an import: whether this server knew the key that signed the receipt.')),
};
