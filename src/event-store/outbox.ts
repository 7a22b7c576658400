/*
 * A number that was taken when a row is inserted would let a follower skip a late commit. So an append writes its notes
 * with no number, and one transaction at a time takes those that have committed, and numbers them.
 */
import type { Database } from '../database/database.js';
import type { Queryable } from './row-changes.js';
import type { Table, Write } from './table.js';

/** Where in its game a note belongs. Neither may run backwards from one note of a game to the next. */
export interface Moment {
  readonly version: number;
  readonly at: string;
}

export interface Note<Data> extends Moment {
  readonly game: string;
  readonly data: Data;
}

export interface OutboxRow extends Moment {
  readonly topic: string;
  /** Among the notes of one moment. */
  readonly place: number;
  readonly data: unknown;
}

/** A purge leaves these rows, since what has happened is still to be told. So a note must hold no name. */
export const OUTBOX: Table<OutboxRow> = {
  name: 'outbox',
  columns: { topic: 'text', version: 'integer', place: 'integer', at: 'timestamptz', data: 'json' },
  key: ['topic', 'version', 'place'],
  appendOnly: true,
};

/** The notes for one consumer. It has a lock of its own, so no consumer holds up another. */
export class Topic<Data> {
  constructor(readonly name: string) {}

  /** The notes of one command, for its append. With none, the append costs what it would have. */
  notes({ version, at }: Moment, notes: readonly Data[]): Write {
    return { table: OUTBOX, put: notes.map((data, place) => ({ topic: this.name, version, place, at, data })) };
  }

  async hasNotes(prisma: Queryable): Promise<boolean> {
    const found = await prisma.$queryRaw<unknown[]>`
      SELECT version FROM outbox WHERE topic = ${this.name} ORDER BY at LIMIT 1`;
    return found.length > 0;
  }

  /**
   * Until the transaction ends, nobody else numbers the topic's notes. So a pooler keeps the lock, and each later
   * statement sees all that the last holder wrote. An instance that freezes loses it after `timeoutMs`.
   */
  async lock(transaction: Queryable, { embedded }: Database, timeoutMs: number): Promise<void> {
    // The embedded database has one session, which must not be ended. The table's id keeps schemas apart.
    await transaction.$executeRaw`
      SELECT FROM set_config('idle_in_transaction_session_timeout', ${String(embedded ? 0 : timeoutMs)}, true),
        pg_advisory_xact_lock('outbox'::regclass::oid::integer, hashtext(${this.name}))`;
  }

  /** A transaction that has the lock. */
  hold<Result>(
    database: Database,
    timeoutMs: number,
    work: (transaction: Queryable) => Promise<Result>,
  ): Promise<Result> {
    return database.prisma.$transaction(async (transaction) => {
      await this.lock(transaction, database, timeoutMs);
      return work(transaction);
    });
  }

  /** Removes and returns the oldest notes, each game's in its own order. The transaction must hold the topic. */
  async take(transaction: Queryable, limit: number): Promise<Note<Data>[]> {
    const rows = await transaction.$queryRaw<(Omit<Note<Data>, 'at'> & { at: Date })[]>`
      WITH taken AS (
        DELETE FROM outbox WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM outbox WHERE topic = ${this.name} ORDER BY at, game_id, version, place LIMIT ${limit}
        ))
        RETURNING *
      )
      SELECT game_id AS game, version, at, data FROM taken ORDER BY at, game_id, version, place`;
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
