// The service's entry, for `nest start` and `finans serve` alike.
import { loadConfig } from './config/config.js';
import { leaveWasmUnoptimised, tuneHeap } from './config/heap.js';
import { exitWithCause } from './observability/exit-cause.js';
import { createLogger } from './observability/logger.js';
import { startService } from './service.js';

/** A database that hangs can keep a connection from ever closing. */
const LONGEST_STOP_MS = 30_000;

async function bootstrap(): Promise<void> {
  tuneHeap();
  const config = loadConfig(process.env);
  if (config.databaseUrl !== null) leaveWasmUnoptimised();
  const logger = createLogger(config);
  const service = await startService(config, logger);
  // The handlers stay, since a Ctrl-C under npm arrives twice: from the terminal, and passed on.
  const signal = await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  logger.info({ signal }, 'Stopping');
  setTimeout(() => {
    logger.error('Gave up waiting for connections to close');
    process.exit(1);
  }, LONGEST_STOP_MS).unref();
  await service.stop();
  logger.info('Stopped');
}

await bootstrap().catch(exitWithCause);
