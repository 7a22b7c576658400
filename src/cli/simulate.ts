import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { standard } from '../domain/edition/standard/index.js';
import { Board, EACH_HOUSE_RULE, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, RULES_VERSION } from '../domain/index.js';
import type { Edition, HouseRule, HouseRules } from '../domain/index.js';
import { readEdition } from '../log/edition/read-edition.js';
import { parseJsonFile } from '../json/json-file.js';
import { formatReport } from '../simulator/format-report.js';
import { POLICY_NAMES, type PolicyName } from '../simulator/policies.js';
import { MAX_SEED } from '../simulator/seeded.js';
import { simulate } from '../simulator/simulate.js';
import type { Plan } from '../simulator/tables.js';
import { wholeNumber } from './whole-number.js';

const MAX_GAMES = 10_000_000;
const PROGRESS_EVERY_MS = 2_000;

type Flags = Omit<Plan, 'board' | 'rules'> & Partial<HouseRules> & { edition?: string; json: boolean };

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

function flagFor(rule: string): string {
  return `--${rule.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function optionFor(name: string, rule: HouseRule): Option {
  const option = (value: string): Option => new Option(`${flagFor(name)} <${value}>`, rule.meaning);
  if ('choices' in rule) return option('choice').choices(rule.choices);
  return 'max' in rule
    ? option('number').argParser(wholeNumber(0, rule.max))
    : option('true|false').argParser(trueOrFalse);
}

function run({ edition: file, json, ...flags }: Flags, command: Command): void {
  const { games, seed, rounds, bots, rotate, mixed, generated, resignations, rulesVersion, ...rules } = flags;
  const edition = file === undefined ? standard : editionIn(file, command);
  for (const [name, rule] of EACH_HOUSE_RULE) {
    if ('ceiling' in rule && rule.ceiling && Number(rules[name]) > rule.ceiling.of(edition)) {
      command.error(`error: ${flagFor(name)} is at most ${rule.ceiling.name}, ${rule.ceiling.of(edition)}.`);
    }
  }
  const board = new Board(edition);
  if ((rulesVersion ?? RULES_VERSION) < board.needs.rulesVersion) {
    command.error(`error: --rules-version is at least ${board.needs.rulesVersion} for this edition.`);
  }
  const plan = { games, seed, rounds, bots, rotate, mixed, generated, resignations, rulesVersion, rules, board };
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
  const command = new Command('simulate')
    .description('play seeded games between bots in memory, check the invariants, and report')
    .option('--games <count>', 'how many games', wholeNumber(1, MAX_GAMES), 100)
    .option('--rounds <count>', 'the length of a game', wholeNumber(1, MAX_ROUNDS), 120)
    .option('--seed <number>', 'the first game’s seed; each next game adds 1', wholeNumber(0, MAX_SEED), 1)
    .option('--rules-version <number>', 'the version of the rules', wholeNumber(1, RULES_VERSION), RULES_VERSION)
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
    .optionsGroup('House rules:');
  for (const [name, rule] of EACH_HOUSE_RULE) command.addOption(optionFor(name, rule));
  return command.action(run);
}
