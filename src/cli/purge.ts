import { Command } from 'commander';
import { loadConfig } from '../config/config.js';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { uuidIn } from '../log/uuid.js';
import { withDatabase } from './with-database.js';

async function purge(database: Database, game: string): Promise<void> {
  const { EventStore } = await import('../event-store/event-store.js');
  const { HidingRepository } = await import('../modules/games/hiding.repository.js');
  const { HidingService } = await import('../modules/games/hiding.service.js');
  const { PurgeService } = await import('../modules/admin/purge.service.js');
  const { createLogger } = await import('../observability/logger.js');
  const store = new EventStore(database.prisma);
  const logger = createLogger(loadConfig(process.env), process.stderr);
  const purges = new PurgeService(store, new HidingService(new HidingRepository(database), store), logger);
  const id = uuidIn(game);
  const hidden = id === null ? null : await purges.purge(id);
  if (!hidden) throw new StartupError(`There is no game ${JSON.stringify(game)}.`);
  console.log(`Purged game ${game}. Hid ${hidden.length} fork(s) and import(s) of it, which keep its names.`);
}

export function purgeCommand(): Command {
  return new Command('purge')
    .description('remove a whole game for good, names included (embedded database: stop the service first)')
    .argument('<game>', 'the id of the game')
    .action((game: string) => withDatabase((database) => purge(database, game)));
}
