import { list, named, optional, text } from '../../json/schema.js';
import { event } from '../../log/schemas/events.js';
import { seat } from '../../log/schemas/terms.js';
import { CHOICES, game } from '../games/games.schemas.js';
import type { CommandAnswer } from './commands.service.js';
import type { JoinAnswer } from './joining.js';

export const joinAnswer = named<JoinAnswer>('JoinAnswer', 'A seat and its tokens, which are shown only here.', {
  seat: seat(),
  token: optional(text('Sends the seat’s commands. A bot gets none, and a member’s is the one that was sent.')),
  watchToken: text('Only reads, also as `?token=`. It dies when this player leaves, is removed or is forgotten.'),
});

export const commandAnswer = named<CommandAnswer>(
  'CommandAnswer',
  'What a command did, and what its sender can do next.',
  {
    events: list('The command’s events.', event),
    game,
    ...CHOICES,
  },
);
