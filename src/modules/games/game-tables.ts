import type { AnyTable } from '../../event-store/table.js';
import { CLUB_GAMES, CLUB_PLAYERS } from '../../projections/game-club.js';
import { DERIVED_TABLES } from '../../projections/project.js';
import { TOKENS } from '../auth/token.js';
import { REMATCHES } from './games.repository.js';
import { SEEDS } from './stored-seeds.js';

/** Every table with rows of a game, beside the event store's own. A purge touches no other. */
export const GAME_TABLES: readonly AnyTable[] = [...DERIVED_TABLES, TOKENS, SEEDS, REMATCHES, CLUB_GAMES, CLUB_PLAYERS];
