import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { causeOf, sqlState } from '../database/errors.js';
import { decode, type Row, type SourceTable } from './format.js';
import { inLongTransaction } from './transaction.js';

const CHARACTERS_AT_ONCE = 1_000_000;
/** A database with no games may still have these, if a service has run on it. */
const ON_CONFLICT: Partial<Record<SourceTable, string>> = {
  editions: 'ON CONFLICT DO NOTHING',
  idempotency_records: 'ON CONFLICT DO NOTHING',
  outages: 'ON CONFLICT DO NOTHING',
  // The time since the backup then counts as an outage.
  heartbeat: 'ON CONFLICT (id) DO UPDATE SET at = excluded.at',
  signing_keys: 'ON CONFLICT (id) DO UPDATE SET private_key = excluded.private_key',
};

/** Format 1 lacks the columns that get a default here. A game's hash is filled in once its events are there. */
const COLUMNS: Partial<Record<SourceTable, string>> = {
  games:
    "id, version, due_at, coalesce(hash, ''), coalesce(background, false), coalesce(revision, 0), coalesce(lane, 0)",
  tokens: 'game_id, hash, role, seat, version, coalesce(replaced, false)',
};
const FILL_HASHES = `
  UPDATE games SET hash = events.hash FROM events
  WHERE games.hash = '' AND events.game_id = games.id AND events.version = games.version`;

/** A database whose games were all purged has entries still, and the backup's register takes their place. */
const CLEAR_REGISTER = `
  DELETE FROM outbox WHERE topic = 'register'; DELETE FROM register_entries; DELETE FROM register`;
const BEGIN_REGISTER_IF_NONE = `
  WITH begun AS (INSERT INTO register VALUES (1, 'finans/' || gen_random_uuid()) ON CONFLICT DO NOTHING RETURNING id)
  SELECT announce_earlier_games() FROM begun`;

async function insert(client: pg.Client, rows: readonly Row[]): Promise<void> {
  const table = rows[0]?.table;
  if (table === undefined) return;
  await client.query(
    `INSERT INTO ${table} SELECT ${COLUMNS[table] ?? '*'} FROM json_populate_recordset(NULL::${table}, $1)
     ${ON_CONFLICT[table] ?? ''}`,
    [`[${rows.map(({ json }) => json).join()}]`],
  );
}

async function load(client: pg.Client, file: string): Promise<void> {
  await client.query('LOCK TABLE games IN EXCLUSIVE MODE');
  const { rows: games } = await client.query('SELECT id FROM games LIMIT 1');
  if (games.length > 0) throw new StartupError('the database already has games, and a restore needs one with none');
  const { rows: clubs } = await client.query('SELECT id FROM clubs LIMIT 1');
  if (clubs.length > 0) throw new StartupError('the database already has clubs, and a restore needs one with none');
  // The key that clients know from the backup's server goes on signing.
  await client.query('UPDATE signing_keys SET private_key = NULL');
  await client.query(CLEAR_REGISTER);

  // A failure of either stream is thrown by the loop.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  const batch: Row[] = [];
  let size = 0;
  for await (const row of decode(text)) {
    if (row.table !== batch[0]?.table || size > CHARACTERS_AT_ONCE) {
      await insert(client, batch.splice(0));
      size = 0;
    }
    batch.push(row);
    size += row.json.length;
  }
  await insert(client, batch);
  await client.query(FILL_HASHES);
  await client.query(BEGIN_REGISTER_IF_NONE);
}

function reasonFor(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return 'it is cut off';
  if (code === 'Z_DATA_ERROR') return 'it is damaged, or not a Finans backup';
  // The database's own words for bad data and broken constraints would quote the row.
  return /^2[23]/.test(sqlState(error) ?? '') ? 'it is damaged' : causeOf(error);
}

/** Loads all of a backup or none of it. The projections are left for a rebuild. */
export async function restore(database: Database, file: string): Promise<void> {
  try {
    await inLongTransaction(database, 'ISOLATION LEVEL READ COMMITTED', (client) => load(client, file));
  } catch (error) {
    throw new StartupError(`Cannot restore ${file}: ${reasonFor(error)}.`);
  }
}
