import { Command, Option } from 'commander';
import { LANGUAGES } from '../domain/edition/edition.js';
import type { ReviewOptions } from './review/review.js';
import { threadCount } from './whole-number.js';

export function reviewCommand(): Command {
  return new Command('review')
    .description('sum luck, play and gifts for each player of exported games')
    .argument('<source...>', 'exports (- for standard input), folders of them, or folders that verify --save has made')
    .option('--threads <count>', 'how many games to review at once (default: one for each core)', threadCount)
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--lang <language>', 'the language of the report').choices(LANGUAGES).default('en'))
    .addHelpText(
      'after',
      '\nExit status: 2 if a file is unreadable or fails the audit, or no game is reviewed. Else 0.',
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .action(async (sources: string[], options: ReviewOptions) => {
      const { review } = await import('./review/review.js');
      process.exitCode = await review(sources, options);
    });
}
