import { Module, type DynamicModule } from '@nestjs/common';
import type { Logger } from 'pino';
import { ApplicationEvents } from './common/application-events.js';
import type { Config } from './config/config.js';
import { CONFIG, DATABASE, LOGGER } from './config/injection.js';
import { ClockService } from './database/clock.service.js';
import type { Database } from './database/database.js';
import { EventStore } from './event-store/event-store.js';
import { IdempotencyRepository } from './http/idempotency/idempotency.repository.js';
import { IdempotencyService } from './http/idempotency/idempotency.service.js';
import { RequestPipe } from './http/validation/request.pipe.js';
import { Metrics } from './observability/metrics.service.js';

/** What every module may inject. */
@Module({})
export class CoreModule {
  static with(config: Config, database: Database, logger: Logger): DynamicModule {
    const events = new ApplicationEvents((err, event) => logger.error({ err, event }, 'A listener failed'));
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: DATABASE, useValue: database },
      { provide: LOGGER, useValue: logger },
      {
        provide: EventStore,
        useValue: new EventStore(database.prisma, events, { lockWaitMs: config.databaseTimeoutMs }),
      },
      { provide: ApplicationEvents, useValue: events },
      ClockService,
      IdempotencyRepository,
      IdempotencyService,
      RequestPipe,
      Metrics,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
