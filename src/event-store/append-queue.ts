import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from '../generated/prisma/client.js';
import { isDatabaseAway, sqlState } from '../database/errors.js';
import { isLocked, runAppends, type OnLock, type ReadyAppend, type StatementOutcome } from './append-statement.js';
import { allWrites, bytesAdded, type Append, type AppendOutcome } from './append.js';
import { writeLongAppend } from './long-append.js';
import { Overloaded } from './overloaded.js';
import { countRows, rowChanges, PER_STATEMENT } from './row-changes.js';

/** So few are not worth two statements. */
const SMALL_BATCH = 16;
/** An append whose game is locked rests for as long as it has waited so far, within these bounds. */
const SHORTEST_REST_MS = 1;
const LONGEST_REST_MS = 100;

export interface QueueLimits {
  /** The most appends that share one statement. */
  readonly batch: number;
  /** The most appends that may be unanswered at once. */
  readonly queue: number;
  /** How long an append keeps trying while its game is locked. */
  readonly lockWaitMs: number;
}

interface Ticket extends ReadyAppend {
  readonly rowCount: number;
  /** Too much for one statement. It then has no `changes`. */
  readonly isLong: boolean;
  /** When it first met a lock. */
  lockedAt?: number;
  resolve(outcome: AppendOutcome): void;
  reject(error: unknown): void;
}

/**
 * Group commit. One shared statement runs at a time, and the appends that arrive meanwhile share the next.
 * Whatever would hold the others up is written alone, beside it: a failing row, a locked row, a whole imported log.
 * An append waits for a lock here and not in the database, so that locked games cannot use up the connections.
 */
export class AppendQueue {
  /** The appends whose turn it is, at most one for each game. */
  private readonly ready: Ticket[] = [];
  /** For each game with an append ready or being written, the ones behind it. */
  private readonly behind = new Map<string, Ticket[]>();
  /** The appends that have run into a locked row try again one at a time. */
  private blocked = Promise.resolve();
  private unanswered = 0;
  private lastBatch = 0;
  private draining = false;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly limits: QueueLimits,
  ) {}

  submit(append: Append): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      if (this.unanswered >= this.limits.queue) throw new Overloaded();
      const writes = allWrites(append);
      const rowCount = countRows(writes);
      const isLong = rowCount > PER_STATEMENT.rows || bytesAdded(append) > PER_STATEMENT.characters;
      const changes = isLong ? [] : [...rowChanges(append.game, writes)];
      const ticket = { append, changes, rowCount, isLong, resolve, reject };
      this.unanswered++;
      const line = this.behind.get(append.game);
      if (line) {
        line.push(ticket);
      } else {
        this.behind.set(append.game, []);
        this.start(ticket);
      }
    });
  }

  private start(ticket: Ticket): void {
    if (ticket.isLong) {
      void this.writeAlone(ticket);
    } else {
      this.ready.push(ticket);
      if (!this.draining) void this.drain();
    }
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.ready.length > 0) {
      // Requests that have already reached the process get to join.
      await nextTurn();
      await this.writeTogether(this.takeBatch());
    }
    this.draining = false;
  }

  /**
   * Batches are evened out. Callers that send again at once would else settle into one large batch and one small, and
   * this process would have nothing to do while the database wrote the large one.
   */
  private takeBatch(): Ticket[] {
    const evenShare = Math.max(SMALL_BATCH, Math.ceil((this.ready.length + this.lastBatch) / 2));
    const most = Math.min(evenShare, this.limits.batch);
    let size = 0;
    let rows = 0;
    let bytes = 0;
    for (const ticket of this.ready) {
      rows += ticket.rowCount;
      bytes += bytesAdded(ticket.append);
      if (size === most || rows > PER_STATEMENT.rows || bytes > PER_STATEMENT.characters) break;
      size++;
    }
    this.lastBatch = size;
    return this.ready.splice(0, size);
  }

  private async writeTogether(batch: readonly Ticket[]): Promise<void> {
    try {
      const outcomes = await runAppends(this.prisma, batch, 'skip');
      for (const [place, ticket] of batch.entries()) this.settle(ticket, outcomes[place] ?? 'locked');
    } catch (error) {
      if (!isLocked(error) && isDatabaseAway(error)) {
        // The batch may have committed, and a second try would then report its own success as a conflict.
        // Those that wait are told now, rather than after a timeout for each batch ahead of them.
        for (const ticket of [...batch, ...this.ready.splice(0)]) this.fail(ticket, error);
      } else if (isLocked(error) || (batch.length > 1 && sqlState(error) !== null)) {
        for (const ticket of batch) void this.writeAlone(ticket);
      } else {
        for (const ticket of batch) this.fail(ticket, error);
      }
    }
  }

  /** With `fail`, it is the last try: a lock then gives PostgreSQL's own error. */
  private async writeAlone(ticket: Ticket, onLock: OnLock = 'skip'): Promise<void> {
    try {
      const [outcome = 'locked'] = ticket.isLong
        ? [await writeLongAppend(this.prisma, ticket.append, onLock)]
        : await runAppends(this.prisma, [ticket], onLock);
      this.settle(ticket, outcome);
    } catch (error) {
      if (onLock === 'fail' || !isLocked(error)) return this.fail(ticket, error);
      void this.rest(ticket).then((next) => (this.blocked = this.blocked.then(() => this.writeAlone(ticket, next))));
    }
  }

  private settle(ticket: Ticket, outcome: StatementOutcome): void {
    if (outcome === 'locked') {
      void this.rest(ticket).then((next) => (next === 'skip' ? this.start(ticket) : this.writeAlone(ticket, next)));
    } else {
      ticket.resolve(outcome);
      this.startNext(ticket.append.game);
    }
  }

  /** Gives what the next try is to do about a lock. */
  private async rest(ticket: Ticket): Promise<OnLock> {
    const waited = performance.now() - (ticket.lockedAt ??= performance.now());
    if (waited >= this.limits.lockWaitMs) return 'fail';
    await sleep(Math.min(Math.max(waited, SHORTEST_REST_MS), LONGEST_REST_MS));
    return 'skip';
  }

  private fail(ticket: Ticket, error: unknown): void {
    const doomed = isDatabaseAway(error) ? (this.behind.get(ticket.append.game)?.splice(0) ?? []) : [];
    for (const { reject } of [ticket, ...doomed]) reject(error);
    this.unanswered -= doomed.length;
    this.startNext(ticket.append.game);
  }

  private startNext(game: string): void {
    this.unanswered--;
    const next = this.behind.get(game)?.shift();
    if (next) this.start(next);
    else this.behind.delete(game);
  }
}
