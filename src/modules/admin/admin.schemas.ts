import { named } from '../../json/schema.js';
import { count } from '../../log/schemas/terms.js';
import type { RebuildAnswer } from './admin.service.js';

export const rebuildAnswer = named<RebuildAnswer>('RebuildAnswer', 'What was rebuilt.', {
  games: count('How many games.'),
  events: count('How many events they hold.'),
});
