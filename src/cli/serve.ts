import { Command } from 'commander';
import { loadConfig } from '../config/config.js';
import { tuneHeap } from '../config/heap.js';

/** A database that hangs can keep a connection from ever closing. */
const LONGEST_STOP_MS = 30_000;

async function serve(): Promise<void> {
  tuneHeap();
  const config = loadConfig(process.env);
  // Loaded on demand, so that the other commands start quickly.
  const [{ startService }, { createLogger }] = await Promise.all([
    import('../service.js'),
    import('../observability/logger.js'),
  ]);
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

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the API on HOST and PORT, from DATABASE_URL or the embedded database')
    .action(serve);
}
