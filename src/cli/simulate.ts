import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { standard } from '../domain/edition/standard/index.js';
import { EDITION_LIMITS } from '../domain/edition/limits.js';
import {
  Board,
  DEPOSITS_FOR_DEBT,
  FORCED_SALES,
  MAX_PLAYERS,
  MAX_ROUNDS,
  MAX_STARTING_CASH,
  MAX_SYNDICATES,
  MIN_PLAYERS,
} from '../domain/index.js';
import type { Edition, HouseRules } from '../domain/index.js';
import { readEdition } from '../log/edition/read-edition.js';
import { parseJsonFile } from '../json/json-file.js';
import { formatReport } from '../simulator/format-report.js';
import { POLICY_NAMES, type PolicyName } from '../simulator/policies.js';
import { MAX_SEED } from '../simulator/seeded.js';
import { simulate } from '../simulator/simulate.js';
import type { Plan } from '../simulator/tables.js';

const MAX_GAMES = 10_000_000;
const PROGRESS_EVERY_MS = 2_000;

type Flags = Omit<Plan, 'board' | 'rules'> & Partial<HouseRules> & { edition?: string; json: boolean };

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}, in digits only.`);
  };
}

function trueOrFalse(text: string): boolean {
  if (text !== 'true' && text !== 'false') throw new InvalidArgumentError('Give true or false.');
  return text === 'true';
}

function botList(text: string): PolicyName[] {
  const names = text.split(',').map((name) => name.trim()) as PolicyName[];
  const known = names.every((name) => POLICY_NAMES.includes(name));
  if (known && names.length >= MIN_PLAYERS && names.length <= MAX_PLAYERS) return names;
  throw new InvalidArgumentError(
    `Give ${MIN_PLAYERS} to ${MAX_PLAYERS} of these, with commas: ${POLICY_NAMES.join(', ')}.`,
  );
}

function editionIn(file: string, command: Command): Edition {
  let document: unknown;
  try {
    document = parseJsonFile(readFileSync(file));
  } catch (error) {
    command.error(`error: cannot read ${file}: ${(error as Error).message}`);
  }
  const reading = readEdition(document);
  if ('edition' in reading) return reading.edition;
  const lines = reading.faults.map(({ path, code, detail }) => `  ${path || '(the file)'}: ${detail} [${code}]`);
  return command.error([`error: ${file} is not a valid edition:`, ...lines].join('\n'));
}

/** On standard error, so that the report can be piped. A quick run shows none. */
function progress(games: number): (done: number) => void {
  const { stderr } = process;
  let shownAt = Date.now();
  let shown = false;
  return (done) => {
    if (done === games ? !shown : Date.now() - shownAt < PROGRESS_EVERY_MS) return;
    [shownAt, shown] = [Date.now(), true];
    stderr.write(`${done} of ${games} games${stderr.isTTY && done < games ? '\r' : '\n'}`);
  };
}

function run(flags: Flags, command: Command): void {
  const { edition: file, json, games, seed, rounds, bots, rotate, mixed, generated, resignations, ...rules } = flags;
  const edition = file === undefined ? standard : editionIn(file, command);
  if ((rules.carBuyBack ?? 0) > edition.carPrice) {
    command.error(`error: --car-buy-back is at most the car's price, ${edition.carPrice}.`);
  }
  const plan = { games, seed, rounds, bots, rotate, mixed, generated, resignations, rules, board: new Board(edition) };
  const report = simulate(plan, progress(games));
  process.stdout.write(`${json ? JSON.stringify(report, null, 2) : formatReport(report)}\n`);
  if (report.failures.length === 0) return;
  const lines = report.failures.map((failure) => `seed ${failure.seed} failed: ${failure.error}`);
  process.stderr.write(
    `${lines.join('\n')}\nTo repeat one, keep the other options and give --games 1 --seed <its seed>.\n`,
  );
  process.exitCode = 1;
}

export function simulateCommand(): Command {
  const fourInvestors = Array<PolicyName>(4).fill('investor');
  return new Command('simulate')
    .description('play seeded games between bots in memory, check the invariants, and report')
    .option('--games <count>', 'how many games', wholeNumber(1, MAX_GAMES), 100)
    .option('--rounds <count>', 'the length of a game', wholeNumber(1, MAX_ROUNDS), 120)
    .option('--seed <number>', 'the first game’s seed; each next game adds 1', wholeNumber(0, MAX_SEED), 1)
    .option('--edition <file>', 'an edition as JSON (default: standard)')
    .addOption(
      new Option('--bots <names>', `the seats, with commas: ${POLICY_NAMES.join(', ')}`)
        .argParser(botList)
        .default(fourInvestors, 'four investors')
        .conflicts('mixed'),
    )
    .option('--rotate', 'move the bots one seat on for each game', false)
    .option('--mixed', 'draw the number of players, the bots and the house rules for each game', false)
    .option('--generated <percent>', 'play this part of the games on generated editions', wholeNumber(0, 100), 0)
    .option(
      '--resignations <percent>',
      'let players resign at random in this part of the games',
      wholeNumber(0, 100),
      0,
    )
    .option('--json', 'print the report as JSON', false)
    .optionsGroup('House rules:')
    .option('--starting-cash <kroner>', 'what each player starts with', wholeNumber(0, MAX_STARTING_CASH))
    .option('--syndicates <count>', 'how many a game may have', wholeNumber(0, MAX_SYNDICATES))
    .addOption(new Option('--forced-sale <right>', 'what gives the right to one').choices(FORCED_SALES))
    .addOption(new Option('--deposit-for-debt <when>', 'its use outside the bank').choices(DEPOSITS_FOR_DEBT))
    .option('--winning-bond-returns <true|false>', 'whether a winning bond returns to the bank', trueOrFalse)
    .option('--car-buy-back <kroner>', 'what the bank pays for a car', wholeNumber(0, EDITION_LIMITS.sum))
    .action(run);
}
