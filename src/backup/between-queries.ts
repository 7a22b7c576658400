import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Database } from '../database/database.js';
import { SOURCE_TABLES } from '../database/tables.js';
import type { Prisma } from '../generated/prisma/client.js';
import { joinPieces, piecesSql, type BackupReport } from './back-up.js';
import { encode, NEWEST_FORMAT, type SourceTable } from './format.js';

/*
 * The embedded database has one session, so a transaction that lasted for a whole backup would stop all play. Instead,
 * one short transaction copies the tables whose rows can change. The rest only grow, and are read afterwards, less the
 * rows of later transactions. With one session, transactions commit in the order of their ids.
 */

/** No row of these is ever updated, and only a purge deletes any that a backup holds. */
const GROWING = ['events', 'idempotency_records', 'feed_items', 'feed_members', 'register_entries'];

const BLOCKS_AT_ONCE = 16;
const PIECES_AT_ONCE = 256;

const copyOf = (table: SourceTable): string => `pg_temp.backup_${table}`;
const storeOf = (table: SourceTable): string => (GROWING.includes(table) ? table : copyOf(table));

interface Snapshot {
  /** The id of the transaction that took it. */
  xid: string;
  blocks: Map<SourceTable, number>;
}

async function takeSnapshot(transaction: Prisma.TransactionClient): Promise<Snapshot> {
  const blocks = new Map<SourceTable, number>();
  for (const table of SOURCE_TABLES) {
    if (!GROWING.includes(table))
      await transaction.$executeRawUnsafe(`CREATE TABLE ${copyOf(table)} AS TABLE ${table}`);
    const [{ size }] = await transaction.$queryRaw<[{ size: number }]>`
      SELECT (pg_relation_size(${storeOf(table)}::text::regclass) / current_setting('block_size')::integer)::integer AS size`;
    blocks.set(table, size);
  }
  // The events of a fork or an import that is still being written belong to no game yet.
  await transaction.$executeRawUnsafe(`CREATE UNIQUE INDEX ON ${copyOf('games')} (id)`);
  const [{ xid }] = await transaction.$queryRaw<[{ xid: string }]>`SELECT pg_current_xact_id()::xid::text AS xid`;
  return { xid, blocks };
}

/** The rows in the blocks from `$1` up to `$2` that are older than the transaction `$3`, or are its own. */
function rowsSql(table: SourceTable): string {
  const whole = table === 'events' ? `AND (SELECT true FROM ${copyOf('games')} WHERE id = game_id)` : '';
  return `${storeOf(table)} AS ${table} WHERE ctid >= $1::text::tid AND ctid < $2::text::tid
    AND age(xmin) NOT BETWEEN 0 AND age($3::text::xid) - 1 ${whole}`;
}

async function* sourceLines(
  prisma: Prisma.TransactionClient,
  { xid, blocks }: Snapshot,
  report: BackupReport,
): AsyncGenerator<Buffer> {
  for (const [table, size] of blocks) {
    // A held cursor needs no transaction, and keeps on disk what does not fit in memory.
    const declare = `DECLARE backup NO SCROLL CURSOR WITH HOLD FOR ${piecesSql(table, rowsSql(table))}`;
    for (let block = 0; block < size; block += BLOCKS_AT_ONCE) {
      await prisma.$executeRawUnsafe(declare, `(${block},0)`, `(${block + BLOCKS_AT_ONCE},0)`, xid);
      try {
        for (let count = PIECES_AT_ONCE; count === PIECES_AT_ONCE;) {
          const rows = await prisma.$queryRawUnsafe<{ piece: Uint8Array }[]>(`FETCH ${PIECES_AT_ONCE} FROM backup`);
          count = rows.length;
          yield joinPieces(table, rows, report);
        }
      } finally {
        await prisma.$executeRaw`CLOSE backup`;
      }
    }
  }
}

/** As `writeBackup`, on the embedded database of a running service. No purge or other backup may run meanwhile. */
export async function writeBackupBetweenQueries({ prisma }: Database, open: () => Writable): Promise<BackupReport> {
  const report = { games: 0, events: 0 };
  try {
    const snapshot = await prisma.$transaction(takeSnapshot);
    await pipeline(encode(NEWEST_FORMAT, sourceLines(prisma, snapshot, report)), createGzip(), open());
    return report;
  } finally {
    await prisma.$executeRawUnsafe(`DROP TABLE IF EXISTS ${SOURCE_TABLES.map(copyOf).join()}`);
  }
}
