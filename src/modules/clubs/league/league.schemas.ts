import { page } from '../../../http/page.schema.js';
import { decimal, list, named, nullable, text } from '../../../json/schema.js';
import { balance, count } from '../../../log/schemas/terms.js';
import { memberId, shownName } from '../clubs.schemas.js';
import type { Season } from './league-pages.repository.js';
import type { LeagueLine, LeaguePage } from './league.service.js';

const line = named<LeagueLine>('TableLine', 'What a member’s results add up to.', {
  place: count('From 1. Members with the same `rating` share a place, and the places after it are skipped.'),
  member: memberId,
  name: shownName,
  games: count('How many they are.'),
  wins: count('Those that the member ended in the game and with rank 1, alone or shared.'),
  meanRank: decimal('The mean of the final ranks, among all players, to two decimals.'),
  wealth: balance('The sum of the final wealth.'),
  rating: decimal('OpenSkill’s μ − 3σ, to two decimals. It starts at 0, and only other members count as opponents.'),
});
export const tablePage = named<LeaguePage>('TablePage', 'One page of a table.', {
  items: list('The members who have a result, the highest rating first.', line),
  next: nullable(text('Send this as `after` for the next page. Null on the last.')),
  through: nullable(
    text(
      'The sort key of the last result that is counted: its `endedAt`, a space, and the first 16 digits of its `gameHash`.',
    ),
  ),
  results: count('How many results are counted. Pages that agree on this and on `through` belong together.'),
});

const season = named<Season>('Season', 'A season of a club.', {
  season: text('Its name.'),
  games: count('How many games it has, whatever their status, rated or not.'),
});
export const seasonPage = page('SeasonPage', 'The seasons, by name.', season);
