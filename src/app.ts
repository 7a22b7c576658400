import 'reflect-metadata';
import { Module, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import { AdminModule } from './modules/admin/admin.module.js';
import { AuditModule } from './modules/audit/audit.module.js';
import { serveContract } from './openapi/serve.js';
import { EditionsModule } from './modules/editions/editions.module.js';
import { GamesModule } from './modules/games/games.module.js';
import { LiveModule } from './modules/live/live.module.js';
import { OperationModule } from './modules/health/health.module.js';
import type { Config } from './config/config.js';
import type { Database } from './database/database.js';
import { ProblemFilter } from './http/problem.filter.js';
import { httpServer } from './http/server.js';
import { PlatformModule } from './core.module.js';
import { QueriesModule } from './modules/queries/queries.module.js';
import { SchedulerModule } from './modules/scheduler/scheduler.module.js';
import { WebModule } from './modules/web/web.module.js';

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
