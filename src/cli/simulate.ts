import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { standard } from '../domain/edition/standard/index.js';
import { Board, EACH_HOUSE_RULE, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, RULES_VERSION } from '../domain/index.js';
import type { Edition, HouseRule, HouseRules } from '../domain/index.js';
import { faultLine, reportFaults } from '../log/edition/fault-report.js';
import { readEdition } from '../log/edition/read-edition.js';
import { parseTypedJson } from '../json/typed-json.js';
import { formatReport } from '../simulator/format-report.js';
import { isPolicyName, POLICY_NAMES, type PolicyName } from '../simulator/policies.js';
import { MAX_SEED } from '../simulator/seeded.js';
import type { Plan } from '../simulator/tables.js';
import { threadCount, wholeNumber } from './whole-number.js';
import { withIntervals } from '../simulator/win-rate.js';

const MAX_GAMES = 10_000_000;
const MODULE = /\.[cm]?[jt]s$/i;
const PROGRESS_EVERY_MS = 2_000;

type Flags = Omit<Plan, 'board' | 'rules'> &
  Partial<HouseRules> & { edition?: string; json: boolean; threads: number | true };

function trueOrFalse(text: string): boolean {
  if (text !== 'true' && text !== 'false') throw new InvalidArgumentError('Give true or false.');
  return text === 'true';
}

function botList(text: string): string[] {
  const names = text.split(',').map((name) => name.trim());
  const known = names.every((name) => isPolicyName(name) || MODULE.test(name));
  if (known && names.length >= MIN_PLAYERS && names.length <= MAX_PLAYERS) return names;
  throw new InvalidArgumentError(
    `Give ${MIN_PLAYERS} to ${MAX_PLAYERS} of these, with commas: ${POLICY_NAMES.join(', ')}, or a module such as ./mine.mjs.`,
  );
}

function editionIn(file: string, command: Command): Edition {
  let document: unknown;
  try {
    document = parseTypedJson(readFileSync(file));
  } catch (error) {
    command.error(`error: cannot read ${file}: ${(error as Error).message}`);
  }
  const reading = readEdition(document);
  if ('edition' in reading) return reading.edition;
  const lines = reportFaults(reading.faults, document, 'en').map((fault) => `  ${faultLine(fault)} [${fault.code}]`);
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

async function run({ edition: file, json, threads: asked, ...flags }: Flags, command: Command): Promise<void> {
  const { games, seed, rounds, bots, rotate, mixed, generated, resignations, timed, rulesVersion, ...rules } = flags;
  const edition = file === undefined ? standard : editionIn(file, command);
  for (const [name, rule] of EACH_HOUSE_RULE) {
    if ('ceiling' in rule && rule.ceiling && Number(rules[name]) > rule.ceiling.of(edition)) {
      command.error(`error: ${flagFor(name)} is at most ${rule.ceiling.name}, ${rule.ceiling.of(edition)}.`);
    }
  }
  const { needs } = new Board(edition);
  if ((rulesVersion ?? RULES_VERSION) < needs.rulesVersion) {
    command.error(`error: --rules-version is at least ${needs.rulesVersion} for this edition.`);
  }
  const plan = {
    games,
    seed,
    rounds,
    bots,
    rotate,
    mixed,
    generated,
    resignations,
    timed,
    rulesVersion,
    rules,
    edition,
  };
  const { seedPlayer } = await import('./simulation/seed-player.js');
  const { playAll, playOnThreads } = await import('./simulation/run.js');
  // Also with threads, so that a bot that cannot be loaded is reported once.
  const play = await seedPlayer(plan).catch((error: Error) => command.error(`error: ${error.message}`));
  const threads = Math.min(games, asked === true ? availableParallelism() : asked);
  const onGame = progress(games);
  const report = await (threads === 1 ? playAll(plan, play, onGame) : playOnThreads(plan, threads, onGame));
  process.stdout.write(`${json ? JSON.stringify(withIntervals(report), null, 2) : formatReport(report)}\n`);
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
      new Option(
        '--bots <names>',
        `the seats, with commas: ${POLICY_NAMES.join(', ')}, or your own, such as ./mine.mjs`,
      )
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
    .option(
      '--timed <percent>',
      'let players stall, and the minutes or the host end play, in this part of the games (default: 50 with --mixed, else 0)',
      wholeNumber(0, 100),
    )
    .option('--threads [count]', 'how many games to play at once; without a count, one on each core', threadCount, 1)
    .option('--json', 'print the report as JSON', false)
    .optionsGroup('House rules:');
  for (const [name, rule] of EACH_HOUSE_RULE) command.addOption(optionFor(name, rule));
  return command.action(run);
}
