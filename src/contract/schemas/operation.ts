import type { RebuildAnswer } from '../../admin/admin.controller.js';
import { among, named } from './schema.js';
import { count } from './terms.js';

named<{ status: 'ok' }>('Health', 'The service can serve.', { status: among('Always `ok`.', ['ok']) });

named<RebuildAnswer>('RebuildAnswer', 'What was rebuilt.', {
  games: count('How many games.'),
  events: count('How many events they hold.'),
});
