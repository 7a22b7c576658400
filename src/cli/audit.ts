import { Command, Option } from 'commander';
import { LANGUAGES } from '../domain/edition/edition.js';
import { gameIdIn } from '../log/game-id.js';
import type { Database } from '../database/database.js';
import { StartupError } from '../config/startup-error.js';
import type { VerifyOptions } from './verify.js';
import { wholeNumber } from './whole-number.js';
import { withDatabase } from './with-database.js';

const MAX_THREADS = 256;

async function purge(database: Database, game: string): Promise<void> {
  const { EventStore } = await import('../event-store/event-store.js');
  const { purgeGame } = await import('../modules/games/register-notes.js');
  const id = gameIdIn(game);
  const purged = id !== null && (await purgeGame(new EventStore(database.prisma), id));
  if (!purged) throw new StartupError(`There is no game ${JSON.stringify(game)}.`);
  console.log(`Purged game ${game}. Its forks and imports are games of their own, and keep its names.`);
}

export function auditCommands(): Command[] {
  return [
    new Command('verify')
      .description('audit exported games, or a whole server by its register')
      .argument('<source...>', 'exports (- for standard input), folders of them, or the URL of a server')
      .option(
        '--key <key>',
        'fail unless signed by this key: 64 hex digits, or a file with that, a PEM key or GET /v1/keys (repeatable)',
        (key: string, earlier: string[] = []) => [...earlier, key],
      )
      .option('--since <file>', 'fail unless the register has only grown since this checkpoint, or saved folder')
      .option('--club <id>', 'with a URL: only the games of this club')
      .addOption(new Option('--token <token>', 'with --club: a token that reads its private games').env('FINANS_TOKEN'))
      .option('--save <folder>', 'with a URL: keep the exports and the register there, to verify offline')
      .option(
        '--threads <count>',
        'how many games to verify at once (default: one for each core)',
        wholeNumber(1, MAX_THREADS),
      )
      .option('--json', 'print the report as JSON')
      .addOption(new Option('--lang <language>', 'the language of the details').choices(LANGUAGES).default('en'))
      .addHelpText(
        'after',
        '\nExit status: 0 if no check failed, 1 if one did, 2 if nothing could be checked.\nOnly the verdict "proved" says that every check that applies has passed.',
      )
      .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
      .action(async (sources: string[], options: VerifyOptions) => {
        const { verify } = await import('./verify.js');
        process.exitCode = await verify(sources, options);
      }),
    new Command('purge')
      .description('remove a whole game for good, names included (embedded database: stop the service first)')
      .argument('<game>', 'the id of the game')
      .action((game: string) => withDatabase((database) => purge(database, game))),
  ];
}
