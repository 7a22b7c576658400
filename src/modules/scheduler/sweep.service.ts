import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../common/periodic-task.js';
import { LOGGER } from '../../config/injection.js';
import { logUnlessAway } from '../../database/errors.js';
import { GAME_TABLES } from '../../database/tables.js';
import { EventStore } from '../../event-store/event-store.js';

const SWEEP_EVERY_MS = 600_000;

/** Removes the forks and imports that a crash left half written. */
@Injectable()
export class SweepService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeping: PeriodicTask;

  constructor(store: EventStore, @Inject(LOGGER) logger: Logger) {
    const sweep = (): Promise<void> => store.sweep(GAME_TABLES);
    this.sweeping = new PeriodicTask(
      SWEEP_EVERY_MS,
      sweep,
      logUnlessAway(logger, 'Half-written logs could not be removed'),
    );
  }

  onApplicationBootstrap(): void {
    void this.sweeping.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeping.stop();
  }
}
