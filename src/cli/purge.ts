import { Command } from 'commander';
import { StartupError } from '../config/startup-error.js';
import type { Database } from '../database/database.js';
import { uuidIn } from '../log/uuid.js';
import { withDatabase } from './with-database.js';

async function purge(database: Database, game: string): Promise<void> {
  const { EventStore } = await import('../event-store/event-store.js');
  const { purgeGame } = await import('../modules/games/register-notes.js');
  const id = uuidIn(game);
  const purged = id !== null && (await purgeGame(new EventStore(database.prisma), id));
  if (!purged) throw new StartupError(`There is no game ${JSON.stringify(game)}.`);
  console.log(`Purged game ${game}. Its forks and imports are games of their own, and keep its names.`);
}

export function purgeCommand(): Command {
  return new Command('purge')
    .description('remove a whole game for good, names included (embedded database: stop the service first)')
    .argument('<game>', 'the id of the game')
    .action((game: string) => withDatabase((database) => purge(database, game)));
}
