import { ApplicationEvent, ApplicationEvents } from '../common/application-events.js';
import { batcher } from '../common/batcher.js';
import type { PrismaClient } from '../generated/prisma/client.js';
import type { StoredEvent } from '../log/stored-event.js';
import { AppendQueue, type QueueLimits } from './append-queue.js';
import {
  checkVersions,
  EVENTS,
  IDEMPOTENCY_RECORDS,
  type Append,
  type AppendOutcome,
  type IdempotencyRecord,
} from './append.js';
import { readDueGames, type DueGame, type DueQuery } from './due-games.js';
import type { Head, StoredHead } from './head.js';
import type { Moment } from './outbox.js';
import { PartialLogs } from './partial-logs.js';
import { logPages, readCompacted, readLog, type CompactedRange, type LogRange } from './read-log.js';
import { readTails, type Tail, type TailQuery } from './read-tails.js';
import { writeInBulk, type Queryable } from './row-changes.js';
import { isHistory, type TableRef, type Write } from './table.js';

const DEFAULT_LIMITS: QueueLimits = { batch: 128, queue: 5000, lockWaitMs: 5000 };
const TAILS_AT_ONCE = 32;

/** The versions above `after`, and up to `upTo`. Either end may be open. */
export interface Versions {
  readonly after?: number;
  readonly upTo?: number;
}

/** After each commit that this process has made. */
export const APPENDED = new ApplicationEvent<Append>('appended');
export const APPEND_CONFLICTED = new ApplicationEvent('append-conflicted');

/** One game under its lock. All database work must go through this, as the embedded database has one connection. */
export interface Rewrite {
  readonly version: number;
  readonly prisma: Queryable;
  pages(after?: number): AsyncGenerator<StoredEvent[]>;
  write(writes: readonly Write[]): Promise<void>;
}

/** What a purge asks and tells on its way. */
export interface PurgeSteps {
  /** Asked under the game's lock. */
  readonly mayGo?: (transaction: Queryable) => Promise<boolean>;
  /** Commits with the removal, at a moment after the log's last. */
  readonly farewell?: (moment: Moment) => Write[];
  /** Called once the game is gone, and before its history is. */
  readonly onGone?: () => void;
}

/** The logs of all games. A game is named by a lowercase UUID. */
export class EventStore {
  private readonly queue: AppendQueue;
  private readonly readTail = batcher<TailQuery, Tail | null>(TAILS_AT_ONCE, (queries) =>
    readTails(this.prisma, queries),
  );

  constructor(
    private readonly prisma: PrismaClient,
    readonly events = new ApplicationEvents(),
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
    if (outcome === 'appended') this.events.emit(APPENDED, append);
    else this.events.emit(APPEND_CONFLICTED, undefined);
    return outcome;
  }

  read(game: string, range: LogRange): Promise<StoredEvent[]> {
    return readLog(this.prisma, game, range);
  }

  readCompacted(game: string, range: CompactedRange): Promise<StoredEvent[]> {
    return readCompacted(this.prisma, game, range);
  }

  pages(game: string, after = 0, upTo?: number): AsyncGenerator<StoredEvent[]> {
    return logPages(this.prisma, game, after, upTo);
  }

  /** False once a purge or a failover has taken this head away. */
  async isInLog(game: string, { version, hash }: Head): Promise<boolean> {
    const [event] = await this.read(game, { after: version - 1, upTo: version, limit: 1 });
    return event?.hash === hash;
  }

  /** `token` is the hash of a token to check in the same statement. */
  async head(game: string, token?: string): Promise<StoredHead | null> {
    return (await this.readTail({ game, token }))?.head ?? null;
  }

  tail(game: string, after: number): Promise<Tail | null> {
    return this.readTail({ game, after });
  }

  async version(game: string): Promise<number | null> {
    return (await this.head(game))?.version ?? null;
  }

  /** The heads of those of the games that exist. */
  async heads(games: readonly string[]): Promise<Map<string, StoredHead>> {
    const tails = await readTails(
      this.prisma,
      games.map((game) => ({ game })),
    );
    return new Map(games.flatMap((game, place) => (tails[place] ? [[game, tails[place].head]] : [])));
  }

  due(query: DueQuery): Promise<DueGame[]> {
    return readDueGames(this.prisma, query);
  }

  /** The games that something is or will be due in, a few at a time. */
  async *withDueTime(take: number): AsyncGenerator<string[]> {
    for (let after: string | undefined; ;) {
      const where = { dueAt: { not: null }, id: { gt: after } };
      const games = await this.prisma.game.findMany({ where, orderBy: { id: 'asc' }, take, select: { id: true } });
      if (games.length === 0) return;
      yield games.map(({ id }) => id);
      after = games.at(-1)?.id;
    }
  }

  async findIdempotency(gameId: string, key: string): Promise<IdempotencyRecord | null> {
    const found = await this.prisma.idempotencyRecord.findUnique({
      where: { gameId_key: { gameId, key: Buffer.from(key, 'hex') } },
    });
    if (!found) return null;
    const { request, firstVersion, lastVersion, answer } = found;
    return {
      key,
      request: hex(request),
      firstVersion,
      lastVersion,
      answer: answer ? hex(answer) : undefined,
    };
  }

  /**
   * Replaces a game's rows in `tables` with those that `produce` writes; in a table of history, those of `versions`.
   * Readers see the old rows until it is done, and they stay if it fails. Appends to this game wait.
   * Resolves to false if there is no such game.
   */
  rewrite(
    game: string,
    tables: readonly TableRef[],
    produce: (rewrite: Rewrite) => Promise<void>,
    versions: Versions = {},
  ): Promise<boolean> {
    return this.underLock(game, async (transaction, version) => {
      await deleteRows(transaction, game, tables, versions);
      await produce({
        version,
        prisma: transaction,
        pages: (after = 0) => logPages(transaction, game, after, version),
        write: (writes) => writeInBulk(transaction, game, writes),
      });
    });
  }

  /**
   * Removes a game's log, and its rows in `tables`. The game is gone at once, and its history follows in short steps.
   * Resolves to false if there is no such game, or it is spared.
   */
  async purge(
    game: string,
    tables: readonly TableRef[],
    { mayGo, farewell, onGone }: PurgeSteps = {},
  ): Promise<boolean> {
    const partialLogs = new PartialLogs(this.prisma);
    let spared = false;
    const found = await this.underLock(game, async (transaction, version) => {
      if ((spared = (await mayGo?.(transaction)) === false)) return;
      if (farewell) await writeInBulk(transaction, game, farewell(await momentAfter(transaction, game, version)));
      await deleteRows(transaction, game, [IDEMPOTENCY_RECORDS, ...tables.filter((table) => !isHistory(table))], {});
      await transaction.game.deleteMany({ where: { id: game } });
      await partialLogs.abandon(transaction, game);
    });
    if (!found || spared) return false;
    onGone?.();
    await partialLogs.discard(game, [EVENTS, ...tables.filter(isHistory)]);
    return true;
  }

  /** Removes from the log, and from `tables`, what a process that died had written of a long log. */
  sweep(tables: readonly TableRef[]): Promise<void> {
    return new PartialLogs(this.prisma).sweep([EVENTS, ...tables.filter(isHistory)]);
  }

  private underLock(game: string, work: (transaction: Queryable, version: number) => Promise<void>): Promise<boolean> {
    return this.prisma.$transaction(async (transaction) => {
      // A model cannot lock a row.
      const [head] = await transaction.$queryRaw<{ version: number }[]>`
        SELECT version FROM games WHERE id = ${game}::uuid FOR UPDATE`;
      if (head) await work(transaction, head.version);
      return head !== undefined;
    });
  }
}

/** An import may end ahead of the clock. */
async function momentAfter(transaction: Queryable, game: string, version: number): Promise<Moment> {
  const [{ at }] = await transaction.$queryRaw<[{ at: Date }]>`
    SELECT greatest(clock_timestamp(), (SELECT at FROM events WHERE game_id = ${game}::uuid AND version = ${version})) AS at`;
  return { version: version + 1, at: at.toISOString() };
}

function hex(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('hex');
}

/** The store knows these tables only as the append does, by their descriptions, so it has no model to call. */
async function deleteRows(
  transaction: Queryable,
  game: string,
  tables: readonly TableRef[],
  { after = Number.MIN_SAFE_INTEGER, upTo = Number.MAX_SAFE_INTEGER }: Versions,
): Promise<void> {
  if (tables.length === 0) return;
  const deletions = tables.map((table, place) => {
    const stretch = isHistory(table) ? 'AND version > $2::bigint AND version <= $3::bigint' : '';
    return `deleted_${place} AS (DELETE FROM ${table.name} WHERE game_id = $1::uuid ${stretch})`;
  });
  const bounds = tables.some(isHistory) ? [after, upTo] : [];
  await transaction.$executeRawUnsafe(`WITH ${deletions.join(', ')} SELECT`, game, ...bounds);
}
