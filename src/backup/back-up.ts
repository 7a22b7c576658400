import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, lstatSync, readlinkSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { causeOf } from '../database/errors.js';
import { appliedMigrations } from '../database/migrate.js';
import { BACKED_UP_TABLES, decode, encode, formatAfter, lineSql, NEWLINE, type SourceTable } from './format.js';
import { inLongTransaction } from './transaction.js';

/** The database cuts each line into pieces, so one fetch takes at most 4 MiB, however large the rows are. */
const PIECE_BYTES = 4096;
const PIECES_AT_ONCE = 1024;

export interface BackupReport {
  games: number;
  events: number;
}

/** `rows` is what follows FROM, and calls its rows by the table's name. */
export function piecesSql(table: SourceTable, rows: string): string {
  // Without OFFSET the planner would merge the two queries, and make the line again for each piece.
  return `
    SELECT substring(line FROM generate_series(1, length(line), ${PIECE_BYTES}) FOR ${PIECE_BYTES}) AS piece
    FROM (SELECT ${lineSql(table)} AS line FROM ${rows} OFFSET 0) AS lines`;
}

/** Also counts the lines that end in them. */
export function joinPieces(table: SourceTable, rows: readonly { piece: Uint8Array }[], report: BackupReport): Buffer {
  const pieces = rows.map(({ piece }) => piece);
  if (table === 'games' || table === 'events')
    report[table] += pieces.filter((piece) => piece.at(-1) === NEWLINE).length;
  return Buffer.concat(pieces);
}

async function* sourceLines(client: pg.Client, report: BackupReport): AsyncGenerator<Buffer> {
  for (const table of BACKED_UP_TABLES) {
    // A backup migrates nothing, so the database may be of an earlier release.
    if ((await client.query('SELECT WHERE to_regclass($1) IS NULL', [table])).rowCount) continue;
    // The events of a fork or an import that is still being written belong to no game yet.
    const whole = table === 'events' ? 'events WHERE game_id IN (SELECT id FROM games)' : table;
    await client.query(`DECLARE source NO SCROLL CURSOR FOR ${piecesSql(table, whole)}`);
    for (;;) {
      const { rows } = await client.query<{ piece: Buffer }>(`FETCH ${PIECES_AT_ONCE} FROM source`);
      if (rows.length === 0) break;
      yield joinPieces(table, rows, report);
    }
    await client.query('CLOSE source');
  }
}

/** Writes all source data as of one moment. `open` is called once the database has answered. */
export async function writeBackup(database: Database, open: () => Writable): Promise<BackupReport> {
  const report = { games: 0, events: 0 };
  await inLongTransaction(database, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
    const format = formatAfter(await appliedMigrations(client, database.schema));
    await pipeline(encode(format, sourceLines(client, report)), createGzip(), open());
  });
  return report;
}

/** False also for a file that is missing, or is no backup. */
async function holdsGames(file: string): Promise<boolean> {
  let found = false;
  await pipeline(createReadStream(file), createGunzip(), async (bytes: AsyncIterable<Buffer>) => {
    for await (const { table } of decode(bytes)) if ((found = table === 'games')) return;
  }).catch(() => {});
  return found;
}

/** Where symbolic links lead. Unlike `realpath`, it allows that nothing is there yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const link = readlinkSync(path);
  // `join` would cancel a `..` against a folder that may itself be a link.
  return targetOf(isAbsolute(link) ? link : `${dirname(path)}/${link}`);
}

/** An earlier file of that name stays until the new one is whole. A symbolic link stays, and its target is written. */
export async function backUp(database: Database, file: string): Promise<BackupReport> {
  const suffix = `.${randomUUID()}.partial`;
  let target = file;
  try {
    // This also throws for links that go in a circle.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a plain file');
    target = targetOf(file);
    // It holds the seeds of running games and the signing key.
    const report = await writeBackup(database, () =>
      createWriteStream(target + suffix, { flags: 'wx', mode: 0o600, flush: true }),
    );
    // A service that started on an unmounted volume has made a database there, but it is not the one that was meant.
    if (report.games === 0 && (await holdsGames(target))) {
      throw new Error('it holds games and the database has none. Remove it first, if that is as it should be');
    }
    await rename(target + suffix, target);
    return report;
  } catch (error) {
    await rm(target + suffix, { force: true }).catch(() => {});
    throw new StartupError(`Cannot back up to ${file}: ${causeOf(error).replace(suffix, '')}.`);
  }
}

export function backUpToStandardOutput(database: Database): Promise<BackupReport> {
  return writeBackup(database, () => process.stdout).catch((error: unknown) => {
    throw new StartupError(`Cannot back up to standard output: ${causeOf(error)}.`);
  });
}
