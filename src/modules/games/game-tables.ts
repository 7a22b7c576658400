import type { AnyTable, Table } from '../../event-store/table.js';
import { CLUB_GAMES, CLUB_PLAYERS } from '../../projections/game-club.js';
import { DERIVED_TABLES } from '../../projections/project.js';
import { REMATCHES } from './rematch-links.js';
import { TOKENS } from './tokens.js';

export const SEEDS: Table<{ seed: string }> = { name: 'seeds', columns: { seed: 'text' }, key: [], appendOnly: true };

/** Every table with rows of a game, beside the event store's own. A purge touches no other. */
export const GAME_TABLES: readonly AnyTable[] = [...DERIVED_TABLES, TOKENS, SEEDS, REMATCHES, CLUB_GAMES, CLUB_PLAYERS];
