import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { causeOf } from '../database/errors.js';
import { decode, encode, SOURCE_TABLES, type Format, type Row } from './format.js';
import { inLongTransaction } from './transaction.js';

const ROWS_AT_ONCE = 2000;
const EDITIONS_AT_ONCE = 20;

export interface BackupReport {
  games: number;
  events: number;
}

async function* sourceRows(client: pg.Client, report: BackupReport): AsyncGenerator<Row[]> {
  for (const table of SOURCE_TABLES) {
    // A backup migrates nothing, so the database may be of an earlier release.
    if ((await client.query('SELECT WHERE to_regclass($1) IS NULL', [table])).rowCount) continue;
    // The events of a fork or an import that is still being written belong to no game yet.
    const whole = table === 'events' ? 'WHERE game_id IN (SELECT id FROM games)' : '';
    await client.query(
      `DECLARE source NO SCROLL CURSOR FOR SELECT row_to_json(${table})::text AS json FROM ${table} ${whole}`,
    );
    for (;;) {
      const count = table === 'editions' ? EDITIONS_AT_ONCE : ROWS_AT_ONCE;
      const { rows } = await client.query<{ json: string }>(`FETCH ${count} FROM source`);
      if (rows.length === 0) break;
      if (table === 'games' || table === 'events') report[table] += rows.length;
      yield rows.map(({ json }) => ({ table, json }));
    }
    await client.query('CLOSE source');
  }
}

async function formatOf(client: pg.Client): Promise<Format> {
  const { rowCount } = await client.query(
    "SELECT FROM pg_attribute WHERE attrelid = 'games'::regclass AND attname = 'hash'",
  );
  return rowCount === 0 ? 1 : 2;
}

/** False also for a file that is missing, or is no backup. */
async function holdsGames(file: string): Promise<boolean> {
  let found = false;
  await pipeline(createReadStream(file), createGunzip().setEncoding('utf8'), async (text: AsyncIterable<string>) => {
    for await (const { table } of decode(text)) if ((found = table === 'games')) return;
  }).catch(() => {});
  return found;
}

/** Writes all source data as of one moment. An earlier file of that name stays until the new one is whole. */
export async function backUp(database: Database, file: string): Promise<BackupReport> {
  const report = { games: 0, events: 0 };
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a plain file');
    await inLongTransaction(database, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) =>
      pipeline(
        encode(await formatOf(client), sourceRows(client, report)),
        createGzip(),
        // It holds the seeds of running games and the signing key.
        createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }),
      ),
    );
    // A service that started on an unmounted volume has made a database there, but it is not the one that was meant.
    if (report.games === 0 && (await holdsGames(file))) {
      throw new Error('it holds games and the database has none. Remove it first, if that is as it should be');
    }
    await rename(draft, file);
    return report;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new StartupError(`Cannot back up to ${file}: ${causeOf(error).replace(draft, file)}.`);
  }
}
