import { Command, Option } from 'commander';
import { LANGUAGES } from '../domain/edition/edition.js';
import { gameIdIn } from '../log/game-id.js';
import type { Database } from '../database/database.js';
import { StartupError } from '../config/startup-error.js';
import type { VerifyOptions } from './verify.js';
import { withDatabase } from './with-database.js';

async function purge(database: Database, game: string): Promise<void> {
  const { EventStore } = await import('../event-store/event-store.js');
  const { GAME_TABLES } = await import('../modules/games/game-tables.js');
  const id = gameIdIn(game);
  const purged = id !== null && (await new EventStore(database.prisma).purge(id, GAME_TABLES));
  if (!purged) throw new StartupError(`There is no game ${JSON.stringify(game)}.`);
  console.log(`Purged game ${game}. Its forks and imports are games of their own, and keep its names.`);
}

export function auditCommands(): Command[] {
  return [
    new Command('verify')
      .description('audit an exported game, with no server or database')
      .argument('<file>', 'the export, or - for standard input')
      .option(
        '--key <key>',
        'fail unless signed by this key: 64 hex digits, or a file with that, a PEM key or GET /v1/keys (repeatable)',
        (key: string, earlier: string[] = []) => [...earlier, key],
      )
      .option('--json', 'print the report as JSON')
      .addOption(new Option('--lang <language>', 'the language of the details').choices(LANGUAGES).default('en'))
      .addHelpText(
        'after',
        '\nExit status: 0 if no check failed, 1 if one did, 2 if nothing could be checked.\nOnly the verdict "proved" says that every check that applies has passed.',
      )
      .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
      .action(async (file: string, options: VerifyOptions) => {
        const { verify } = await import('./verify.js');
        process.exitCode = await verify(file, options);
      }),
    new Command('purge')
      .description('remove a whole game for good, names included (embedded database: stop the service first)')
      .argument('<game>', 'the id of the game')
      .action((game: string) => withDatabase((database) => purge(database, game))),
  ];
}
