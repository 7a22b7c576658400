import type { Table } from '../event-store/table.js';

/** The projections of a game that a migration has left for `Backfill`. A rebuild of the game clears them too. */
export const STALE_PROJECTIONS: Table<{ tableName: string }> = {
  name: 'stale_projections',
  columns: { tableName: 'text' },
  key: ['tableName'],
};
