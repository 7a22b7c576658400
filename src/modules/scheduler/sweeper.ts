import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { EventStore } from '../../event-store/event-store.js';
import { GAME_TABLES } from '../games/game-tables.js';
import { isDatabaseAway } from '../../database/errors.js';
import { LOGGER } from '../../config/injection.js';

const SWEEP_EVERY_MS = 600_000;

/** Removes the forks and imports that a crash left half written. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private sweeping = Promise.resolve();

  constructor(
    private readonly store: EventStore,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.sweep();
    this.timer = setInterval(() => this.sweep(), SWEEP_EVERY_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping;
  }

  private sweep(): void {
    this.sweeping = this.sweeping
      .then(() => this.store.sweep(GAME_TABLES))
      .catch((error: unknown) => {
        if (!isDatabaseAway(error)) this.logger.error({ err: error }, 'Half-written logs could not be removed');
      });
  }
}
