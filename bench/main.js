// npm run bench. docs/internals/performance.md has the method.
import { availableParallelism, cpus } from 'node:os';
import { Argument, Option, program } from 'commander';
import { table } from './harness/figures.js';
import { Stage } from './harness/stage.js';
import { clubs } from './measures/clubs.js';
import { domain } from './measures/domain.js';
import { lastScreen } from './measures/last-screen.js';
import { latency } from './measures/latency.js';
import { longLogs } from './measures/long-logs.js';
import { manyGames } from './measures/many-games.js';
import { memory, screensMemory } from './measures/memory.js';
import { DATABASES, neighbours } from './measures/neighbours.js';
import { reads } from './measures/reads.js';
import { rebuild } from './measures/rebuild.js';
import { register } from './measures/register.js';
import { release } from './measures/release.js';
import { spectators } from './measures/spectators.js';
import { storage } from './measures/storage.js';
import { throughput } from './measures/throughput.js';
import { upgrade } from './measures/upgrade.js';
import { screens, watched } from './measures/watched.js';
import { verifying } from './measures/verifying.js';
import { wide } from './measures/wide.js';
import { SCENARIOS } from './neighbours/scenarios.js';

const MEASURES = {
  screens,
  watched,
  'last-screen': lastScreen,
  spectators,
  reads,
  'screens-memory': screensMemory,
  domain,
  throughput,
  latency,
  'long-logs': longLogs,
  'many-games': manyGames,
  clubs,
  register,
  rebuild,
  memory,
  storage,
  verifying,
  release,
  upgrade,
  neighbours,
  wide,
};

function between(min, max) {
  return (text) => (text >= min && text <= max ? Number(text) : program.error(`Give a number from ${min} to ${max}.`));
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[measures...]', 'all by default').choices(Object.keys(MEASURES)))
  .option('--rounds <count>', 'interleaved rounds of each comparison', between(1, 100), 7)
  .option('--seconds <seconds>', 'the length of a round of throughput', between(0.1, 60), 2)
  .option('--sweeps <count>', 'commands that each game gets in the measures of memory', between(3, 200), 60)
  .option('--games <count>', 'how many are verified', between(8, 10_000), 1000)
  .addOption(new Option('--scenario <names...>', 'of neighbours; all by default').choices(Object.keys(SCENARIOS)))
  .addOption(new Option('--database <names...>', 'of neighbours and wide; both by default').choices(DATABASES))
  .option('--only <pattern>', 'the operations and commands that wide times; all by default')
  .option('--checkout <folder>', 'a built checkout of release 0.2.0, without which release and upgrade are left out')
  .option('--no-peer', 'leave boardgame.io and Emmett out')
  .option('--json', 'print the figures as JSON')
  .parse();

const options = program.opts();
const stage = await Stage.start();
process.once('SIGINT', () => void stage.postgres.remove().then(() => process.exit(130)));
try {
  const [settings] = await stage.sql(
    `SELECT current_setting('server_version') AS postgres, current_setting('fsync') AS fsync`,
  );
  const machine = { cpu: cpus()[0].model, cores: availableParallelism(), node: process.version, ...settings };
  const measures = {};
  for (const name of program.args.length > 0 ? program.args : Object.keys(MEASURES)) {
    console.error(`Measuring ${name}…`);
    measures[name] = await MEASURES[name](stage, options).finally(() => stage.clear());
  }
  const about = Object.entries(machine).map(([name, value]) => `${name} ${value}`);
  const report = `${about.join(', ')}\n\n${table(Object.values(measures).flat())}`;
  console.log(options.json ? JSON.stringify({ machine, measures }, null, 2) : report);
} finally {
  await stage.postgres.remove();
}
