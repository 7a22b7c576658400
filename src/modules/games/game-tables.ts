import type { AnyTable } from '../../event-store/table.js';
import { CLUB_GAMES, CLUB_PLAYERS } from '../../projections/game-club.js';
import { DERIVED_TABLES } from '../../projections/project.js';
import { REMATCHES } from './rematch-links.js';
import { SEEDS } from './stored-seeds.js';
import { TOKENS } from '../auth/token.js';

/** Every table with rows of a game, beside the event store's own. A purge touches no other. */
export const GAME_TABLES: readonly AnyTable[] = [...DERIVED_TABLES, TOKENS, SEEDS, REMATCHES, CLUB_GAMES, CLUB_PLAYERS];
