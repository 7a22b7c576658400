import { page } from '../../http/page.schema.js';
import {
  among,
  described,
  flag,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  type Properties,
} from '../../json/schema.js';
import { awaiting } from '../../log/schemas/awaiting.js';
import { event, eventType } from '../../log/schemas/events.js';
import { ORIGIN, PLAYER, STANDING } from '../../log/schemas/position.js';
import * as term from '../../log/schemas/terms.js';
import { balance, holder, kroner, time, version } from '../../log/schemas/terms.js';
import type { BalanceRow } from '../../projections/balances.js';
import type { BondRow } from '../../projections/bonds.js';
import type { DeedRow } from '../../projections/deeds.js';
import type { DepositRow } from '../../projections/deposits.js';
import type { ShareRow } from '../../projections/shares.js';
import type { StandingRow } from '../../projections/standings.js';
import { PROXIES } from '../../wording/index.js';
import { GAME } from '../games/games.schemas.js';
import type { GameSummary } from './game-list.repository.js';
import type { LedgerEntry } from './game-rows.repository.js';
import type { StoryLine, WealthPoint } from './history.service.js';

const { seat, name, bot } = PLAYER;

export const GAME_SUMMARY: Properties<GameSummary> = {
  id: GAME.id,
  name: GAME.name,
  access: GAME.access,
  status: GAME.status,
  chance: GAME.chance,
  edition: GAME.edition,
  origin: nullable(ORIGIN.kind),
  source: nullable(
    object<NonNullable<GameSummary['source']>>('What a fork or an import was copied from.', {
      game: ORIGIN.game,
      version: ORIGIN.version,
    }),
  ),
  club: GAME.club,
  season: GAME.season,
  rated: GAME.rated,
  struck: GAME.struck,
  seats: GAME.seats,
  version: GAME.version,
  round: GAME.round,
  awaiting: nullable(described('The open question, without its `prompt`. Null outside play.', awaiting)),
  players: list(
    'The players, in seat order.',
    object<GameSummary['players'][number]>('A player.', {
      seat,
      name,
      member: nullable(text('The id of the club’s member who holds the seat.')),
      bot,
      rank: nullable(term.count('The final rank. Null until the game is finished.')),
      wealth: nullable(balance('The final wealth. Null until the game is finished.')),
    }),
  ),
  createdAt: GAME.createdAt,
  startedAt: GAME.startedAt,
  updatedAt: GAME.updatedAt,
  endedAt: GAME.endedAt,
};
const summary = named<GameSummary>('GameSummary', 'A game in the list.', GAME_SUMMARY);
export const gamePage = page('GamePage', 'Games, the newest first.', summary);

const accountBalance = named<BalanceRow>('Balance', 'What an account holds.', {
  account: term.account,
  balance: balance('Only the bank’s can be negative.'),
});
export const balancePage = page(
  'BalancePage',
  'The accounts. Their balances add up to the bank’s opening sum.',
  accountBalance,
);

const deed = named<DeedRow>('Deed', 'A plot and its owner.', {
  square: term.square('The plot.'),
  owner: holder,
  built: flag('Whether it has a building.'),
  mortgaged: flag('Whether it is mortgaged, and so earns no rent.'),
});
export const deedPage = page('DeedPage', 'Every deed, by square.', deed);

const deposit = named<DepositRow>('Deposit', 'Money in the bank.', {
  owner: term.purse,
  balance: kroner('What the deposit holds.'),
  interestEarned: kroner('All the interest that it has earned.'),
});
export const depositPage = page('DepositPage', 'Every deposit.', deposit);

export const sharePage = page(
  'SharePage',
  'Every share.',
  named<ShareRow>('Share', 'A share and its owner.', { share: term.share, owner: holder }),
);
export const bondPage = page(
  'BondPage',
  'Every bond.',
  named<BondRow>('Bond', 'A bond and its owner.', { number: term.bond, owner: holder }),
);

const standing = named<StandingRow>('PlayerStanding', 'A player’s name, rank and wealth.', { name, ...STANDING });
export const standingPage = page('StandingPage', 'The players, by rank.', standing);

const { from, to, amount } = term.TRANSFER;
const entry = named<LedgerEntry>('LedgerEntry', 'A transfer between two accounts.', {
  version: version('The version of its `money-moved` event.'),
  from,
  to,
  amount,
  ...term.GROUNDS,
  at: time('When it was made.'),
  round: described('The round that it was made in. The starting cash comes in round 0.', term.round),
  balance: optional(balance('With `?account=`: that account’s balance after the transfer.')),
});
export const ledgerPage = page('LedgerPage', 'Transfers, the earliest first.', entry);

export const eventPage = page('EventPage', 'Events, the earliest first.', event);

export const storyLine = named<StoryLine>('StoryLine', 'An event in words.', {
  version: version('The version of the event.'),
  at: time('The time of the event.'),
  type: eventType,
  actor: term.actor,
  text: text('The event as a sentence, in the caller’s language.'),
  minor: flag('Bookkeeping, or something that a line next to it tells in full. Skip these to get the story.'),
  by: nullable(among('Who acted for the seat, if not its own player: the clock, a stand-in or the host.', PROXIES)),
  undone: flag('Whether the banker has taken this back since. It is then no fact of the game.'),
  seat: optional(term.seat('With `path`: whose piece it is. A card may move others than the `actor`.')),
  path: optional(
    term.squares(
      'For `piece-moved` and `piece-placed`: the squares that the piece goes over, in order, ending where it stops. Empty for a jump.',
    ),
  ),
});
export const storyPage = page('StoryPage', 'One line for each event, the earliest first.', storyLine);

const point = named<WealthPoint>('WealthPoint', 'Everybody’s wealth at one moment.', {
  version: version('The version of the moment.'),
  at: time('Its time.'),
  round: GAME.round,
  turnSeat: GAME.turnSeat,
  players: list(
    'The players, in seat order.',
    object<WealthPoint['players'][number]>('A player.', { seat, wealth: balance('The player’s wealth.') }),
  ),
});
export const wealthPage = page('WealthPage', 'The moments, the earliest first.', point);
