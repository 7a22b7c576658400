import { page } from '../../../http/page.schema.js';
import { decimal, named } from '../../../json/schema.js';
import { balance, count } from '../../../log/schemas/terms.js';
import { memberId, shownName } from '../clubs.schemas.js';
import type { LeagueLine } from './league.service.js';

const line = named<LeagueLine>('TableLine', 'What a member’s finished games add up to.', {
  member: memberId,
  name: shownName,
  games: count('How many they are.'),
  wins: count('Those that the member ended in the game and with rank 1, alone or shared.'),
  meanRank: decimal('The mean of the final ranks, among all players, to two decimals.'),
  wealth: balance('The sum of the final wealth.'),
  rating: decimal('OpenSkill’s μ − 3σ, to two decimals. It starts at 0, and only other members count as opponents.'),
});
export const tablePage = page('TablePage', 'The members who have finished a game, the highest rating first.', line);
