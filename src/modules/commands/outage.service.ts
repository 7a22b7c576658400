import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../common/periodic-task.js';
import type { Config } from '../../config/config.js';
import { CONFIG, DATABASE, LOGGER } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import type { Database } from '../../database/database.js';
import { logUnlessAway } from '../../database/errors.js';

const BEAT_MS = 1000;

/** In milliseconds since 1970. */
export interface Outage {
  began: number;
  ended: number;
}

/**
 * Knows when no instance could take commands. Each instance writes the same heartbeat every second, and the one that
 * finds it old records the gap in the same statement. So a gap is recorded once, and only if all of them were silent.
 */
@Injectable()
export class OutageService implements OnApplicationBootstrap, OnModuleDestroy {
  /** Those that not every game has been given back, as of the latest beat. */
  unsettled: readonly Outage[] = [];
  private beatAt = -Infinity;
  private beating?: Promise<void>;
  private readonly heartbeat: PeriodicTask;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly clock: ClockService,
  ) {
    this.heartbeat = new PeriodicTask(BEAT_MS, () => this.beat(), logUnlessAway(logger, 'The heartbeat failed'));
  }

  onApplicationBootstrap(): Promise<void> {
    return this.heartbeat.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.heartbeat.stop();
  }

  /** Whether it is certain that no game is owed any time. */
  isQuiet(): boolean {
    return this.unsettled.length === 0 && this.isUpToDate();
  }

  /** The time that outages have taken since then, as one stretch that ends where the last of them did. */
  async lostSince(at: string): Promise<{ from: string; to: string } | null> {
    // A beat that was under way when the machine fell asleep knows nothing of the sleep.
    for (let beats = 0; beats < 2 && !this.isUpToDate(); beats++) await this.beat();
    const since = Date.parse(at);
    const lost = this.unsettled.reduce((sum, { began, ended }) => sum + Math.max(0, ended - Math.max(began, since)), 0);
    const to = Math.max(...this.unsettled.map(({ ended }) => ended));
    return lost === 0 ? null : { from: new Date(to - lost).toISOString(), to: new Date(to).toISOString() };
  }

  /** For when every game has been given these back. */
  async settle(outages: readonly Outage[]): Promise<void> {
    await this.database.prisma.outage.deleteMany({
      where: { began: { in: outages.map(({ began }) => new Date(began)) } },
    });
    this.unsettled = this.unsettled.filter(({ began }) => !outages.some((settled) => settled.began === began));
  }

  /** No outage can have ended since a beat that is more recent than an outage is long. */
  private isUpToDate(): boolean {
    return this.clock.now() - this.beatAt < this.config.outageSeconds * 1000;
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.write().finally(() => (this.beating = undefined)));
  }

  private async write(): Promise<void> {
    const { prisma } = this.database;
    const startedAt = this.clock.now();
    const found = await prisma.$executeRaw`
      WITH beat AS (
        UPDATE heartbeat SET at = greatest(last.at, clock_timestamp())
        FROM (SELECT at FROM heartbeat FOR UPDATE) AS last
        RETURNING last.at AS began, heartbeat.at AS ended
      )
      INSERT INTO outages SELECT * FROM beat WHERE ended - began >= ${this.config.outageSeconds}::integer * interval '1 s'`;
    const rows = await prisma.outage.findMany({ orderBy: { began: 'asc' } });
    this.unsettled = rows.map(({ began, ended }) => ({ began: began.getTime(), ended: ended.getTime() }));
    this.beatAt = startedAt;
    // A slow first start leaves a gap too, which nobody has lost by.
    if (found > 0 && (await prisma.game.findFirst({ select: { id: true } })))
      this.logger.warn(rows.at(-1), 'No instance took commands for a while. Games get the time back');
  }
}
