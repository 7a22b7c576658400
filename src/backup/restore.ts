import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { causeOf, sqlState } from '../database/errors.js';
import { decode } from './format.js';
import { insertRows } from './insert-rows.js';
import { restartFeeds } from './restart-feeds.js';
import { nameOfInput, STANDARD_STREAM } from './standard-stream.js';
import { inLongTransaction } from './transaction.js';

/** Format 1 has no hash in a game's head. */
const FILL_HASHES = `
  UPDATE games SET hash = events.hash FROM events
  WHERE games.hash = '' AND events.game_id = games.id AND events.version = games.version`;

/** A database whose games were all purged has entries still, and the backup's register takes their place. */
const CLEAR_REGISTER = `
  DELETE FROM outbox WHERE topic = 'register'; DELETE FROM register_entries; DELETE FROM register`;
const BEGIN_REGISTER_IF_NONE = `
  WITH begun AS (INSERT INTO register VALUES (1, 'finans/' || gen_random_uuid()) ON CONFLICT DO NOTHING RETURNING id)
  SELECT announce_earlier_games() FROM begun`;

/**
 * The lost history may have shown what a seed draws, or the seed itself. Each unfinished server game falls due, and the
 * referee replaces its seed before any other command.
 */
const SPEND_SEEDS = `
  WITH spent AS (
    UPDATE seeds SET spent = true WHERE NOT EXISTS (
      SELECT FROM events WHERE game_id = seeds.game_id AND type IN ('game-finished', 'game-cancelled')
    ) RETURNING game_id
  )
  UPDATE games SET due_at = least(due_at, now()) WHERE id IN (SELECT game_id FROM spent)`;

/** `RESTORED` in src/projections/stale-projections.ts. It commits with the rows, so no start can overlook the rebuild. */
const LIST_FOR_REBUILD = `INSERT INTO stale_projections (game_id, table_name) SELECT id, '*' FROM games`;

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
  const bytes = pipeline(file === STANDARD_STREAM ? process.stdin : createReadStream(file), createGunzip(), () => {});
  const tables = await insertRows(client, decode(bytes));
  await client.query(FILL_HASHES);
  await client.query('SELECT measure_logs()');
  await client.query('SELECT list_earlier_editions()');
  await client.query(SPEND_SEEDS);
  await client.query(BEGIN_REGISTER_IF_NONE);
  if (!tables.has('heartbeat')) await client.query('SELECT set_heartbeat_by_log()');
  await restartFeeds(client);
  await client.query(LIST_FOR_REBUILD);
}

function reasonFor(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return 'it is cut off';
  if (code === 'Z_DATA_ERROR') return 'it is damaged, or not a Finans backup';
  // The database's own words for bad data and broken constraints would quote the row.
  return /^2[23]/.test(sqlState(error) ?? '') ? 'it is damaged' : causeOf(error);
}

/** Loads all of a backup or none of it. The projections are left for a rebuild, or else for the next start. */
export async function restore(database: Database, file: string): Promise<void> {
  try {
    await inLongTransaction(database, 'ISOLATION LEVEL READ COMMITTED', (client) => load(client, file));
  } catch (error) {
    throw new StartupError(`Cannot restore ${nameOfInput(file)}: ${reasonFor(error)}.`);
  }
}
