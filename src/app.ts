import 'reflect-metadata';
import { Module, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import { AdminModule } from './admin/admin.module.js';
import { AuditModule } from './audit/audit.module.js';
import { serveContract } from './contract/serve.js';
import { EditionsModule } from './editions/editions.module.js';
import { GamesModule } from './games/games.module.js';
import { LiveModule } from './live/live.module.js';
import { OperationModule } from './operation/operation.module.js';
import type { Config } from './platform/config.js';
import type { Database } from './platform/database/database.js';
import { ProblemFilter } from './platform/http/problem-filter.js';
import { httpServer } from './platform/http/server.js';
import { PlatformModule } from './platform/platform.module.js';
import { QueriesModule } from './queries/queries.module.js';
import { SchedulerModule } from './scheduler/scheduler.module.js';
import { WebModule } from './web/web.module.js';

@Module({
  imports: [
    GamesModule,
    QueriesModule,
    LiveModule,
    OperationModule,
    EditionsModule,
    AuditModule,
    AdminModule,
    SchedulerModule,
    WebModule,
  ],
})
class AppModule {}

/** Every route, wired up. Nothing touches the database before `init` or `listen`. */
export async function createApp(config: Config, database: Database, logger: Logger): Promise<NestFastifyApplication> {
  const root: DynamicModule = { module: AppModule, imports: [PlatformModule.with(config, database, logger)] };
  const app = await NestFactory.create<NestFastifyApplication>(root, httpServer(config, logger), {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalFilters(new ProblemFilter());
  serveContract(app);
  return app;
}
