import { Module, type DynamicModule } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Config } from './config/config.js';
import { CONFIG, DATABASE, LOGGER } from './config/injection.js';
import { ClockService } from './database/clock.service.js';
import type { Database } from './database/database.js';
import { EventStore } from './event-store/event-store.js';
import { IdempotencyRepository } from './http/idempotency/idempotency.repository.js';
import { RequestPipe } from './http/validation/request.pipe.js';
import { Metrics } from './observability/metrics.js';

/** What every module may inject. */
@Module({})
export class CoreModule {
  static with(config: Config, database: Database, logger: Logger): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: DATABASE, useValue: database },
      { provide: LOGGER, useValue: logger },
      { provide: EventStore, useValue: new EventStore(database.prisma, { lockWaitMs: config.databaseTimeoutMs }) },
      ClockService,
      IdempotencyRepository,
      RequestPipe,
      Metrics,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
