import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import type { Config } from './config/config.js';
import { openDatabase, type Database } from './database/database.js';
import { causeOf } from './database/errors.js';
import { createLogger } from './observability/logger.js';
import { StartupError } from './config/startup-error.js';

export interface Service {
  url: string;
  app: NestFastifyApplication;
  database: Database;
  stop(): Promise<void>;
}

async function listen(app: NestFastifyApplication, { host, port }: Config): Promise<string> {
  await app.init();
  try {
    await app.listen(port, host);
  } catch (error) {
    const busy = (error as { code?: string }).code === 'EADDRINUSE';
    const cause = busy ? 'the port is in use. Set PORT to another.' : causeOf(error);
    throw new StartupError(`Cannot listen on ${host}:${port}: ${cause}`);
  }
  const bound = app.getHttpServer().address() as AddressInfo;
  return `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`;
}

/** Opens the database, migrates it and listens. A failure leaves nothing open. */
export async function startService(config: Config, logger: Logger = createLogger(config)): Promise<Service> {
  // The routes load while the embedded database starts. Loading blocks this thread, so a server's answers would time out.
  const routes = import('./app.js');
  if (config.databaseUrl !== null) await routes;
  const [database, { createApp }] = await Promise.all([openDatabase(config, { logger }), routes]);
  let app: NestFastifyApplication | undefined;
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= Promise.resolve(app?.close()).finally(() => database.close()));
  try {
    app = await createApp(config, database, logger);
    return { url: await listen(app, config), app, database, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
