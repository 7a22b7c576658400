import { Command } from 'commander';
import { uuidIn } from '../log/uuid.js';
import type { Database } from '../database/database.js';
import { StartupError } from '../config/startup-error.js';
import { withDatabase } from './with-database.js';

export async function rebuild(database: Database, game?: string): Promise<void> {
  const [{ RebuildService }, { EditionsRepository }, { EventStore }, { ProjectionsRepository }] = await Promise.all([
    import('../modules/admin/rebuild.service.js'),
    import('../modules/editions/editions.repository.js'),
    import('../event-store/event-store.js'),
    import('../modules/admin/projections.repository.js'),
  ]);
  const missing = new StartupError(`There is no game ${JSON.stringify(game)}.`);
  const id = game === undefined ? undefined : uuidIn(game);
  if (id === null) throw missing;
  const rebuilder = new RebuildService(
    new ProjectionsRepository(database),
    new EventStore(database.prisma),
    new EditionsRepository(database),
  );
  const { games, events, failed } = await rebuilder.rebuild(id);
  if (game !== undefined && games + failed.length === 0) throw missing;
  for (const failure of failed) console.error(`Game ${failure.game} keeps its old rows: ${failure.cause}`);
  console.log(`Rebuilt ${games} game(s) from ${events} events.`);
  if (failed.length > 0) process.exitCode = 1;
}

export function rebuildCommand(): Command {
  return new Command('rebuild')
    .description('make the projections again from the log (embedded database: stop the service first)')
    .argument('[game]', 'the id of one game; all by default')
    .action((game?: string) => withDatabase((database) => rebuild(database, game)));
}
