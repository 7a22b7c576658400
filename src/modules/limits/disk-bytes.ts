import type { Edition } from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { SNAPSHOTS } from '../../projections/snapshots.js';

// What things take on disk, with their indexes. They were measured as the growth of a database, and rounded up.

/** With the record of the request's idempotency key. */
export const THING_BYTES = {
  /** Its head, tokens, seed, balances and listing, and its entries in the register. */
  games: 15_000,
  editions: 700,
  clubs: 1400,
  members: 3100,
  clubTokens: 700,
  /** With the longest URL. */
  webhooks: 3000,
};

/** The record of an idempotency key, without its answer. */
export const RECORD_BYTES = 300;
/** A member's rows in a club's game. */
export const SEATED_MEMBER_BYTES = 2800;

/** The tables that play adds rows to. In the others it replaces rows. */
const ROW_BYTES: Partial<Record<string, number>> = {
  ledger: 230,
  tokens: 250,
  // Each becomes an item of a feed or an entry of the register.
  outbox: 600,
  club_players: 200,
  club_lists: 500,
};

/** An event's row and its index take a little more than its JSON. */
const BYTES_PER_LOG_BYTE = 1.1;
/** PostgreSQL compresses a snapshot. */
const BYTES_PER_SNAPSHOT_BYTE = 0.5;

/** Compression is not counted on, since an edition's texts are the uploader's. */
export function bytesOfEdition(edition: Edition): number {
  return Buffer.byteLength(JSON.stringify(edition));
}

function bytesOfRows({ table, put }: Write): number {
  if (put.length === 0) return 0;
  if (table !== SNAPSHOTS) return put.length * (ROW_BYTES[table.name] ?? 0);
  // One stands for all, since to write out each of a long log's would hold up the process.
  return put.length * JSON.stringify(put.at(-1)).length * BYTES_PER_SNAPSHOT_BYTE;
}

/** Of so many bytes of log, and the rows that are written beside them. */
export function bytesOnDisk(logBytes: number, writes: readonly Write[]): number {
  return Math.ceil(writes.reduce((sum, write) => sum + bytesOfRows(write), logBytes * BYTES_PER_LOG_BYTE));
}
