import type { Table } from '../event-store/table.js';

/** In place of a table's name: the game has been restored, and has no derived rows at all. */
export const RESTORED = '*';

/** The projections of a game that a migration or a restore has left for `BackfillService`. A rebuild clears them too. */
export const STALE_PROJECTIONS: Table<{ tableName: string }> = {
  name: 'stale_projections',
  columns: { tableName: 'text' },
  key: ['tableName'],
};
