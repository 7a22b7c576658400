import { Command, Option } from 'commander';
import { LANGUAGES } from '../domain/edition/edition.js';
import type { VerifyOptions } from './verify.js';
import { threadCount } from './whole-number.js';

export function verifyCommand(): Command {
  return new Command('verify')
    .description('audit exported games, or a whole server by its register')
    .argument('<source...>', 'exports (- for standard input), folders of them, or the URL of a server')
    .option(
      '--key <key>',
      'fail unless signed by this key: 64 hex digits, or a file with that, a PEM key or GET /v1/keys (repeatable)',
      (key: string, earlier: string[] = []) => [...earlier, key],
    )
    .option('--since <file>', 'fail unless the register has only grown since this checkpoint, or saved folder')
    .option('--club <id>', 'with a URL: only the games of this club, and its tables')
    .addOption(new Option('--token <token>', 'with --club: a token that reads its private games').env('FINANS_TOKEN'))
    .option('--save <folder>', 'with a URL: keep the exports and the register there, to verify offline')
    .option('--threads <count>', 'how many games to verify at once (default: one for each core)', threadCount)
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--lang <language>', 'the language of the details').choices(LANGUAGES).default('en'))
    .addHelpText(
      'after',
      '\nExit status: 1 if a check failed, else 2 if something could not be read, and else 0.\nOnly the verdict "proved" says that every check that applies has passed.',
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .action(async (sources: string[], options: VerifyOptions) => {
      const { verify } = await import('./verify.js');
      process.exitCode = await verify(sources, options);
    });
}
