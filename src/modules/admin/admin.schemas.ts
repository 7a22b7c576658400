import type { RebuildAnswer } from './admin.controller.js';
import { among, named } from '../../json/schema.js';
import { count } from '../../log/schemas/terms.js';

named<{ status: 'ok' }>('Health', 'The service can serve.', { status: among('Always `ok`.', ['ok']) });

named<RebuildAnswer>('RebuildAnswer', 'What was rebuilt.', {
  games: count('How many games.'),
  events: count('How many events they hold.'),
});
