import { list, named, optional, text } from '../../json/schema.js';
import { PLAYER } from '../../log/schemas/position.js';
import { report } from '../audit/audit.schemas.js';
import { OPENED_GAME } from '../games/games.schemas.js';
import type { CopiedGame, CopiedSeat, ImportedGame } from './copies.service.js';

const seats = list(
  'The players.',
  named<CopiedSeat>('CopiedSeat', 'A seat in a copy, and its new token.', {
    seat: PLAYER.seat,
    name: PLAYER.name,
    token: optional(text('Sends the seat’s commands. A bot gets none.')),
  }),
);

export const copiedGame = named<CopiedGame>('CopiedGame', 'A fork and its tokens, which are shown only here.', {
  ...OPENED_GAME,
  seats,
});

export const importedGame = named<ImportedGame>(
  'ImportedGame',
  'An imported game, its tokens, and the audit that let it in.',
  {
    ...OPENED_GAME,
    seats,
    audit: report,
  },
);
