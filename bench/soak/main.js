// Plays games through faults, and then compares what the clients were told with what is stored. See docs/internals/performance.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { program } from 'commander';
import { aReceiver } from '../harness/receiver.js';
import { Caller, LONGEST_CATCH_UP_MS, PATIENCE_MS, until } from './caller.js';
import { Club } from './club.js';
import { startCluster } from './cluster.js';
import { wholeNumber, withCleanUp } from './command-line.js';
import { Dice } from './dice.js';
import { failOver } from './failover.js';
import { Record } from './record.js';
import { RegisterWitness } from './register.js';
import { FAULTS, schedule } from './schedule.js';
import { Table } from './table.js';
import { commandsIn, judgeCreations, judgeGame, judgeTimes } from './verdict.js';

const TABLES = 6;
const FAULTS_PER_FAILOVER = 20;
const COMPLAINTS_SHOWN = 20;
const CONTROLS = ['pause', 'stand-in', 'replace-token', 'give-time'];
/** More than the database's clock is ever off. */
const CLOCK_SLACK_MS = 60_000;
/** An operator must hear of these, so they are logged as errors. Each goes with the fault that causes it. */
const RIGHTLY_LOGGED = {
  'fill the disk': /disk of the database is full/,
  'fail over in mid-play': /database is read-only/,
};

const options = program
  .name('npm run soak --')
  .option('--seed <number>', 'decides the faults and the choices of the clients', wholeNumber, 1)
  .option('--faults <number>', 'how many faults to cause', wholeNumber, 200)
  .option('--only <text>', 'only the faults with this in their name')
  .option('--quick', 'leave out PgBouncer and the faults that last for seconds')
  .option('--embedded', 'one instance on the embedded database, which every fault kills')
  .option('--sabotage', 'make the instances answer before the commit, to see the soak fail')
  .parse()
  .opts();

const record = new Record();
const struck = new Map();
const blows = schedule(options, new Dice(options.seed, 0));

async function playGames(caller, number, club, signal) {
  for (let game = 1; !signal.aborted; game++) {
    await new Table(caller, `Table ${number}, game ${game}`, number % 2 ? club : undefined)
      .play(signal)
      .catch((error) => {
        record.complain(error.message);
      });
  }
}

/** Play must get going again before each fault, and after the last. */
async function causeFaults(world) {
  const {
    cluster,
    caller: { dice },
  } = world;
  const letPlay = async () => {
    const goal = record.acknowledgements + dice.between(10, 40);
    if (!(await until(() => record.acknowledgements >= goal, PATIENCE_MS))) throw new Error('Play has stopped');
  };
  for (const [index, names] of blows.entries()) {
    await letPlay();
    const stuck = sleep(2 * PATIENCE_MS, true, { ref: false });
    const nodes = dice.shuffled(cluster.nodes);
    for (const { instance } of nodes) instance.supervised = names.length > 1;
    const faults = Promise.all(names.map((name, at) => FAULTS[name]({ ...world, node: nodes[at], dice })));
    if ((await Promise.race([faults, stuck])) === true) throw new Error(`Stuck in "${names.join('" and "')}"`);
    const kind = names.length > 1 ? 'two at once' : names[0];
    struck.set(kind, (struck.get(kind) ?? 0) + 1);
    if ((index + 1) % 10 === 0) console.error(`${index + 1} faults, ${record.acknowledgements} acknowledgements`);
  }
  await letPlay();
}

/** Listeners get to catch up. Then the instances are killed once more, so that nothing is read from a cache. */
async function settle({ nodes }, caller, club) {
  const unended = await caller.list('/v1/games?status=playing');
  for (const { id, awaiting } of unended)
    record.complain(`${id} has not ended, and awaits ${JSON.stringify(awaiting)}`);
  const versions = new Map();
  for (const { id } of await caller.list('/v1/games')) versions.set(id, (await caller.get(`/v1/games/${id}`)).version);
  const listeners = [...record.games].flatMap(([id, game]) => game.listeners.map((listener) => [listener, id]));
  await until(() => listeners.every(([{ seen }, id]) => seen.length >= (versions.get(id) ?? 0)), LONGEST_CATCH_UP_MS);
  await Promise.all(listeners.map(([listener]) => listener.stop()));
  await club.settle();
  await Promise.all(nodes.map(({ instance }) => instance.kill().then(() => instance.start())));
}

async function judge(caller, club) {
  const during = [performance.timeOrigin - CLOCK_SLACK_MS, Date.now() + CLOCK_SLACK_MS];
  const ofClub = new Map();
  const stored = (await caller.list('/v1/games')).map(({ id }) => id);
  for (const fault of judgeCreations([...record.games.keys()], stored)) record.complain(fault);
  for (const id of stored.filter((id) => record.games.has(id))) {
    const game = record.games.get(id);
    const log = await caller.list(`/v1/games/${id}/events`);
    const audit = await caller.get(`/v1/games/${id}/audit`);
    for (const fault of [...judgeGame(game, log, audit), ...judgeTimes(log, ...during)])
      record.complain(`${id}: ${fault}`);
    if (game.members) ofClub.set(id, { ...game, log, restores: record.restores.flatMap((games) => games?.[id] ?? []) });
    record.count('games audited');
    record.count('events in the logs', log.length);
    record.count('events seen by listeners', game.listeners.flatMap(({ seen }) => seen).length);
    record.count('commands by bots', commandsIn(log).filter(({ actor }) => actor.startsWith('bot')).length);
    for (const { command } of commandsIn(log))
      if (CONTROLS.includes(command.type)) record.count(`${command.type} commands`);
    record.count('commands by clocks', commandsIn(log).filter(({ actor }) => actor === 'clock').length);
  }
  for await (const fault of club.judge(ofClub)) record.complain(fault);
}

function report() {
  for (const [title, counts] of Object.entries({ Faults: struck, Counts: record.counts })) {
    console.log(`\n${title}`);
    for (const [what, count] of [...counts].sort()) console.log(`${String(count).padStart(9)}  ${what}`);
  }
  const { complaints } = record;
  console.log(`\nSeed ${options.seed}, ${Math.round(process.uptime())} s: ${complaints.length} violation(s).`);
  for (const complaint of complaints.slice(0, COMPLAINTS_SHOWN)) console.log(`  ${complaint}`);
}

await withCleanUp(async (atEnd) => {
  const receiver = await aReceiver(atEnd);
  const cluster = await startCluster(options, receiver.settings, atEnd);
  const callerFor = (stream) => new Caller(cluster.nodes, new Dice(options.seed, stream), record);
  const caller = callerFor(TABLES + 1);
  const club = await Club.open(callerFor(TABLES + 2), receiver);
  const witness = new RegisterWitness(cluster.nodes, record);
  const closing = new AbortController();
  const tables = Array.from({ length: TABLES }, (_, at) => playGames(callerFor(at + 1), at + 1, club, closing.signal));
  try {
    await causeFaults({ cluster, caller, club, receiver, atEnd });
    closing.abort();
    await Promise.all(tables);
    await settle(cluster, caller, club);
    await judge(caller, club);
    await witness.judge(caller);
    // Apart from the other faults, since only a failover may lose what was acknowledged.
    const failovers = options.embedded ? 0 : Math.ceil(options.faults / FAULTS_PER_FAILOVER);
    for (let done = 0; done < failovers; done++) {
      await failOver(cluster, new Dice(options.seed, TABLES + 3 + done), record, atEnd);
      struck.set('fail over to a lagging standby', done + 1);
    }
  } catch (error) {
    record.complain(error.message);
  }
  const isRight = (line) => blows.flat().some((name) => RIGHTLY_LOGGED[name]?.test(line));
  record.complaints.push(
    ...cluster.nodes.flatMap(({ instance }) => instance.complaints).filter((line) => !isRight(line)),
  );
  report();
});
// After a violation, clients may still be retrying.
process.exit(record.complaints.length === 0 ? 0 : 1);
