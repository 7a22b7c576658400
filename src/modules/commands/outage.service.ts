import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../common/periodic-task.js';
import type { Config } from '../../config/config.js';
import { CONFIG, LOGGER } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import { logUnlessAway } from '../../database/errors.js';
import { OutagesRepository, type Outage } from './outages.repository.js';

const BEAT_MS = 1000;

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
    private readonly outages: OutagesRepository,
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
    await this.outages.remove(outages);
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
    const startedAt = this.clock.now();
    const isAfterOutage = await this.outages.beat(this.config.outageSeconds);
    this.unsettled = await this.outages.list();
    this.beatAt = startedAt;
    // A slow first start leaves a gap too, which nobody has lost by.
    const last = this.unsettled.at(-1);
    if (isAfterOutage && last && (await this.outages.hasGames()))
      this.logger.warn(
        { began: new Date(last.began), ended: new Date(last.ended) },
        'No instance took commands for a while. Games get the time back',
      );
  }
}
