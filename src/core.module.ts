import { Module, type DynamicModule } from '@nestjs/common';
import type { Logger } from 'pino';
import { EventStore } from './event-store/event-store.js';
import { Clock } from './database/clock.js';
import type { Config } from './config/config.js';
import type { Database } from './database/database.js';
import { Idempotency } from './http/idempotency/idempotency.js';
import { CONFIG, DATABASE, LOGGER } from './config/injection.js';
import { Metrics } from './observability/metrics.js';

@Module({})
export class PlatformModule {
  static with(config: Config, database: Database, logger: Logger): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: DATABASE, useValue: database },
      { provide: LOGGER, useValue: logger },
      { provide: EventStore, useValue: new EventStore(database.prisma, { lockWaitMs: config.databaseTimeoutMs }) },
      Clock,
      Idempotency,
      Metrics,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
