interface Listed {
  readonly name: string;
  /** A backup holds what is `source`. What is `derived` is made again from it, and what is `scratch` is not needed. */
  readonly data: 'source' | 'derived' | 'scratch';
  /** Only for a table whose rows belong to a game: `['version']` if they grow with its log, and else `[]`. */
  readonly key?: readonly string[];
}

/** Every table, in the order in which a backup writes them and a purge empties them. */
export const TABLES: readonly Listed[] = [
  { name: 'balances', data: 'derived', key: [] },
  { name: 'deposits', data: 'derived', key: [] },
  { name: 'deeds', data: 'derived', key: [] },
  { name: 'shares', data: 'derived', key: [] },
  { name: 'bonds', data: 'derived', key: [] },
  { name: 'standings', data: 'derived', key: [] },
  { name: 'game_list', data: 'derived', key: [] },
  { name: 'game_players', data: 'derived', key: [] },
  { name: 'ledger', data: 'derived', key: ['version'] },
  { name: 'snapshots', data: 'derived', key: ['version'] },
  { name: 'reviews', data: 'derived', key: [] },
  { name: 'stale_projections', data: 'derived', key: [] },
  { name: 'club_lists', data: 'derived', key: [] },
  { name: 'club_results', data: 'derived', key: [] },
  { name: 'club_tables', data: 'derived' },
  { name: 'club_table_steps', data: 'derived' },
  { name: 'club_table_changes', data: 'derived' },
  { name: 'editions', data: 'source' },
  { name: 'signing_keys', data: 'source' },
  // The event store itself removes a game's head, events and idempotency records.
  { name: 'games', data: 'source' },
  { name: 'events', data: 'source' },
  { name: 'tokens', data: 'source', key: [] },
  { name: 'seeds', data: 'source', key: [] },
  { name: 'outbox', data: 'source' },
  { name: 'feed_items', data: 'source' },
  { name: 'feed_members', data: 'source' },
  { name: 'webhooks', data: 'source' },
  { name: 'register', data: 'source' },
  { name: 'register_entries', data: 'source' },
  { name: 'idempotency_records', data: 'source' },
  { name: 'rematches', data: 'source', key: [] },
  { name: 'hidden_games', data: 'source', key: [] },
  { name: 'heartbeat', data: 'source' },
  { name: 'outages', data: 'source' },
  { name: 'clubs', data: 'source' },
  { name: 'club_members', data: 'source' },
  { name: 'club_tokens', data: 'source' },
  { name: 'club_games', data: 'source', key: [] },
  { name: 'club_players', data: 'source', key: [] },
  { name: 'drafts', data: 'scratch' },
  { name: 'presence', data: 'scratch', key: [] },
];

export const SOURCE_TABLES = TABLES.filter(({ data }) => data === 'source').map(({ name }) => name);

/** A purge empties these, and a rebuild the derived ones. */
export const GAME_TABLES = TABLES.filter((table): table is Required<Listed> => table.key !== undefined);
