import type { PrismaClient } from '../generated/prisma/client.js';
import { AppendQueue, type QueueLimits } from './append-queue.js';
import { checkVersions, type Append, type AppendOutcome, type IdempotencyRecord } from './append.js';
import { logPages, readLog, type LogRange } from './read-log.js';
import { writeInBulk, type Queryable } from './row-changes.js';
import type { StoredEvent } from './stored-event.js';
import type { AnyTable, Write } from './table.js';

const DEFAULT_LIMITS: QueueLimits = { batch: 128, queue: 5000 };

export interface DueGame {
  readonly game: string;
  readonly version: number;
  readonly dueAt: string;
}

export type AppendListener = (game: string, events: readonly StoredEvent[]) => void;

/** One game under its lock. All database work must go through this, as the embedded database has one connection. */
export interface Rewrite {
  readonly version: number;
  readonly prisma: Queryable;
  pages(): AsyncGenerator<StoredEvent[]>;
  write(writes: readonly Write[]): Promise<void>;
}

/** The logs of all games. A game is named by a lowercase UUID. */
export class EventStore {
  private readonly queue: AppendQueue;
  private readonly listeners = new Set<AppendListener>();
  private readonly conflictListeners: (() => void)[] = [];

  constructor(
    private readonly prisma: PrismaClient,
    limits: Partial<QueueLimits> = {},
  ) {
    this.queue = new AppendQueue(prisma, { ...DEFAULT_LIMITS, ...limits });
  }

  /**
   * Writes all of the append or none, and resolves after the commit. Rejects with `Overloaded` when too many wait.
   * If it rejects because the database is away, the append may still have committed.
   */
  async append(append: Append): Promise<AppendOutcome> {
    checkVersions(append);
    const outcome = await this.queue.submit(append);
    if (outcome === 'appended') this.announce(append);
    else for (const listener of this.conflictListeners) listener();
    return outcome;
  }

  /** Calls the listener after each commit made through this object, until the returned function is called. */
  onAppended(listener: AppendListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  onConflict(listener: () => void): void {
    this.conflictListeners.push(listener);
  }

  read(game: string, range: LogRange): Promise<StoredEvent[]> {
    return readLog(this.prisma, game, range);
  }

  pages(game: string, after = 0, upTo?: number): AsyncGenerator<StoredEvent[]> {
    return logPages(this.prisma, game, after, upTo);
  }

  async version(game: string): Promise<number | null> {
    const [head] = await this.prisma.$queryRaw<
      { version: number }[]
    >`SELECT version FROM games WHERE id = ${game}::uuid`;
    return head?.version ?? null;
  }

  /** The versions of those of the games that exist. */
  async versions(games: readonly string[]): Promise<Map<string, number>> {
    const heads = await this.prisma.$queryRaw<{ id: string; version: number }[]>`
      SELECT id, version FROM games WHERE id = ANY (${games}::uuid[])`;
    return new Map(heads.map(({ id, version }) => [id, version]));
  }

  /** The games that are due at `now`, the longest overdue first. */
  async due(now: Date | string, limit: number): Promise<DueGame[]> {
    const heads = await this.prisma.$queryRaw<{ id: string; version: number; due_at: Date }[]>`
      SELECT id, version, due_at FROM games WHERE due_at <= ${now}::timestamptz ORDER BY due_at LIMIT ${limit}`;
    return heads.map((head) => ({ game: head.id, version: head.version, dueAt: head.due_at.toISOString() }));
  }

  async findIdempotency(game: string, key: string): Promise<IdempotencyRecord | null> {
    const [found] = await this.prisma.$queryRaw<(Omit<IdempotencyRecord, 'answer'> & { answer: string | null })[]>`
      SELECT encode(key, 'hex') AS key, encode(request, 'hex') AS request, encode(answer, 'hex') AS answer,
        first_version AS "firstVersion", last_version AS "lastVersion"
      FROM idempotency_records WHERE game_id = ${game}::uuid AND key = decode(${key}, 'hex')`;
    return found ? { ...found, answer: found.answer ?? undefined } : null;
  }

  /**
   * Replaces a game's rows in `tables` with those that `produce` writes. Readers see the old rows until it is done, and
   * they stay if it fails. Appends to this game wait. Resolves to false if there is no such game.
   */
  rewrite(game: string, tables: readonly AnyTable[], produce: (rewrite: Rewrite) => Promise<void>): Promise<boolean> {
    return this.underLock(game, async (transaction, version) => {
      await deleteRows(transaction, game, tables);
      await produce({
        version,
        prisma: transaction,
        pages: () => logPages(transaction, game, 0, version),
        write: (writes) => writeInBulk(transaction, game, writes),
      });
    });
  }

  /** Removes a game from every table, its log too. Resolves to false if there is no such game. */
  purge(game: string): Promise<boolean> {
    return this.underLock(game, async (transaction) => {
      const tables = await transaction.$queryRaw<{ name: string }[]>`
        SELECT attrelid::regclass::text AS name FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
        WHERE attname = 'game_id' AND atttypid = 'uuid'::regtype
          AND relkind IN ('r', 'p') AND relnamespace = 'public'::regnamespace`;
      await transaction.$executeRaw`SELECT set_config('finans.purging', ${game}::uuid::text, true)`;
      await deleteRows(transaction, game, tables);
      await transaction.$executeRaw`DELETE FROM games WHERE id = ${game}::uuid`;
    });
  }

  private underLock(game: string, work: (transaction: Queryable, version: number) => Promise<void>): Promise<boolean> {
    return this.prisma.$transaction(async (transaction) => {
      const [head] = await transaction.$queryRaw<{ version: number }[]>`
        SELECT version FROM games WHERE id = ${game}::uuid FOR UPDATE`;
      if (head) await work(transaction, head.version);
      return head !== undefined;
    });
  }

  private announce({ game, events }: Append): void {
    for (const listener of this.listeners) {
      try {
        listener(game, events);
      } catch (error) {
        // The events are committed, so the one who appended them must not be told of a failure.
        process.emitWarning(`A listener for appends failed: ${String(error)}`);
      }
    }
  }
}

async function deleteRows(transaction: Queryable, game: string, tables: readonly { name: string }[]): Promise<void> {
  for (const { name } of tables)
    await transaction.$executeRawUnsafe(`DELETE FROM ${name} WHERE game_id = $1::uuid`, game);
}
