import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import 'reflect-metadata';
import { AppModule } from './app.module.js';
import type { Config } from './config/config.js';
import { CoreModule } from './core.module.js';
import type { Database } from './database/database.js';
import { installHooks } from './hooks.js';
import { httpServer } from './http/server.js';
import { serveContract } from './openapi/serve.js';

/** Every route, wired up. Nothing touches the database before `init` or `listen`. */
export async function createApp(config: Config, database: Database, logger: Logger): Promise<NestFastifyApplication> {
  const root: DynamicModule = { module: AppModule, imports: [CoreModule.with(config, database, logger)] };
  const app = await NestFactory.create<NestFastifyApplication>(root, httpServer(config, logger), {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  await installHooks(app, config);
  serveContract(app);
  return app;
}
