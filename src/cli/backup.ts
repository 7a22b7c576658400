import { Command } from 'commander';
import { rebuild } from './rebuild.js';
import { withDatabase } from './with-database.js';

async function backUpTo(file: string): Promise<void> {
  const { backUp } = await import('../backup/back-up.js');
  const { games, events } = await withDatabase((database) => backUp(database, file), 'read');
  console.log(`Saved ${games} game(s) with ${events} events in ${file}.`);
}

async function restoreFrom(file: string): Promise<void> {
  const { restore } = await import('../backup/restore.js');
  await withDatabase(async (database) => {
    await restore(database, file);
    console.log(`Restored ${file}. If the rebuild that follows is interrupted, run: finans rebuild`);
    await rebuild(database);
  }, 'create');
}

export function backupCommands(): Command[] {
  return [
    new Command('backup')
      .description('save all source data in a file (embedded database: stop the service first)')
      .argument('<file>', 'the file to write; it holds secrets')
      .action(backUpTo),
    new Command('restore')
      .description('load a backup into a database with no games, and rebuild the projections')
      .argument('<file>', 'a file from `finans backup`')
      .action(restoreFrom),
  ];
}
