import { DERIVED_TABLES } from '../../projections/project.js';
import type { AnyTable } from '../../event-store/table.js';
import { SEEDS } from '../../log/seeds.js';
import { TOKENS } from './tokens.js';

/** Every table with rows of a game, beside the event store's own. A purge touches no other. */
export const GAME_TABLES: readonly AnyTable[] = [...DERIVED_TABLES, TOKENS, SEEDS];
