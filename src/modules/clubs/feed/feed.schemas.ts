import { among, integer, list, named, nullable, optional, text } from '../../../json/schema.js';
import * as term from '../../../log/schemas/terms.js';
import { FEED_TYPES, type FeedType } from '../../games/announcements.js';
import type { FeedItem } from './feed-item.js';
import type { FeedPage } from './feed.service.js';

export const feedType = among<FeedType>(
  'What happened. `your-turn` comes once each time play passes to a member from somebody else, and again after `resume`. `rematch-opened` comes for each member of the game before, and its `game` is the rematch. After a restore of a backup, `feed-restored` comes first, and then a `your-turn` for each member who is awaited.',
  FEED_TYPES,
);

export const feedItem = named<FeedItem>('FeedItem', 'Something that happened in one of a club’s games, or a restore.', {
  position: integer(
    'Its place in the club’s feed. The first is 1, and they rise by one, except that `feed-restored` leaps ahead to 15 digits.',
    { minimum: 1 },
  ),
  type: feedType,
  game: optional(term.gameId),
  version: optional(term.version('The game’s version after the command. `feed-restored` has neither this nor `game`.')),
  at: term.time('The time of the command, or of the restore.'),
  member: optional(text('With `your-turn` and `rematch-opened`: the id of the member who is awaited.')),
  prompt: optional(nullable(text('With `your-turn`: the question, as a sentence. Null once the game is purged.'))),
  deadline: optional(nullable(term.time('With `your-turn`: when the clock was to answer. Null if none ran.'))),
});

export const feedPage = named<FeedPage>('FeedPage', 'One page of a club’s feed.', {
  items: list('The oldest first.', feedItem),
  next: nullable(text('Send this as `after` for the next page. Null if no more have come yet.')),
  position: integer('How far this page has read, also if it is empty. Send it as `after` to go on.', { minimum: 0 }),
  latest: integer('Where the feed ended. Send it as `after` to get only what is new.', { minimum: 0 }),
});
