import { page } from '../../http/page.schema.js';
import { flag, list, named } from '../../json/schema.js';
import { count } from '../../log/schemas/terms.js';
import { club } from '../clubs/clubs.schemas.js';
import { GAME_SUMMARY } from '../queries/queries.schemas.js';
import type { GameVisibility, RebuildAnswer } from './admin.service.js';
import type { PurgeReport } from './bulk-purge.service.js';
import type { AdminGame } from './lists.service.js';

const hidden = flag('Whether it is hidden from all who have none of its tokens.');

export const adminGamePage = page(
  'AdminGamePage',
  'Games, the newest first.',
  named<AdminGame>('AdminGame', 'A game in the admin’s list.', { ...GAME_SUMMARY, hidden }),
);

export const clubPage = page('ClubPage', 'Clubs, the newest first.', club);

export const gameVisibility = named<GameVisibility>('GameVisibility', 'Whether a game is hidden.', {
  id: GAME_SUMMARY.id,
  hidden,
});

export const purgeReport = named<PurgeReport>('PurgeReport', 'What was purged, or in a dry run would be.', {
  dryRun: flag('Whether nothing was changed.'),
  purged: list('The games, in the order in which they ended.', GAME_SUMMARY.id),
  hidden: count('How many of their forks and imports it hid.'),
  remaining: count('How many more games match, beyond the `limit`.'),
});

export const rebuildAnswer = named<RebuildAnswer>('RebuildAnswer', 'What was rebuilt.', {
  games: count('How many games.'),
  events: count('How many events they hold.'),
});
