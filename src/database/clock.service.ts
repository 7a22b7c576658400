import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../common/periodic-task.js';
import { DATABASE } from '../config/injection.js';
import type { Database } from './database.js';

const READ_EVERY_MS = 1000;

/**
 * The database's time, which all instances share, whatever their own clocks say. Between two readings it is carried on
 * by the monotonic clock, so a step of this machine's calendar moves no deadline.
 */
@Injectable()
export class ClockService implements OnModuleInit, OnModuleDestroy {
  /** The database's time less the monotonic clock's. */
  private offset = -Infinity;
  /** While the database is away, the last reading serves. */
  private readonly reading = new PeriodicTask(
    READ_EVERY_MS,
    () => this.read(),
    () => {},
  );

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    if (this.database.embedded) return;
    await this.read();
    this.reading.within(READ_EVERY_MS);
  }

  onModuleDestroy(): void {
    void this.reading.stop();
  }

  /** In milliseconds since 1970. The embedded database has this machine's calendar. */
  now(): number {
    return this.database.embedded ? Date.now() : Math.floor(performance.now() + this.offset);
  }

  /** The time for what follows `latest`. It never runs backwards, even if a clock does. */
  after(latest = ''): string {
    const now = new Date(this.now()).toISOString();
    return now < latest ? latest : now;
  }

  private async read(): Promise<void> {
    const asked = performance.now();
    const [{ time }] = await this.database.prisma.$queryRaw<[{ time: number }]>`
      SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS time`;
    // The clock was read between the question and the answer. An offset that fits is kept, so a slow answer moves nothing.
    const [least, most] = [time - performance.now(), time - asked];
    if (this.offset < least || this.offset > most) this.offset = least;
  }
}
