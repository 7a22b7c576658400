import { Command } from 'commander';
import { nameOfInput, STANDARD_STREAM } from '../backup/standard-stream.js';
import { StartupError } from '../config/startup-error.js';
import { rebuild } from './rebuild.js';
import { withDatabase } from './with-database.js';

async function backUpTo(file: string): Promise<void> {
  const isPiped = file === STANDARD_STREAM;
  if (isPiped && process.stdout.isTTY) {
    throw new StartupError('A backup holds secrets, and is not written to a terminal. Redirect it, or name a file.');
  }
  const { backUp, backUpToStandardOutput } = await import('../backup/back-up.js');
  const { games, events } = await withDatabase(
    (database) => (isPiped ? backUpToStandardOutput(database) : backUp(database, file)),
    'read',
  );
  const saved = `Saved ${games} game(s) with ${events} events`;
  if (isPiped) console.error(`${saved} to standard output.`);
  else console.log(`${saved} in ${file}.`);
}

async function restoreFrom(file: string): Promise<void> {
  if (file === STANDARD_STREAM && process.stdin.isTTY) {
    throw new StartupError('A backup is not read from a terminal. Redirect standard input, or name a file.');
  }
  const { restore } = await import('../backup/restore.js');
  await withDatabase(async (database) => {
    await restore(database, file);
    console.log(
      `Restored ${nameOfInput(file)}. If the rebuild that follows is interrupted, the next start finishes it.`,
    );
    await rebuild(database);
  }, 'create');
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('save all source data in a file (embedded database: stop the service first)')
    .argument('<file>', 'the file to write, or - for standard output; it holds secrets')
    .action(backUpTo);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('load a backup into a database with no games, and rebuild the projections')
    .argument('<file>', 'a file from `finans backup`, or - for standard input')
    .action(restoreFrom);
}
