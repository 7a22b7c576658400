// Work on whole logs, and what another game feels of it: node bench/audit.js [--json]
// The sizes of the longest exports, against the largest import: node bench/audit.js sizes
import { startPostgres } from '../scripts/private-postgres.js';
import { Recorder } from '../test/fixtures/recorder.js';
import { Connection, post } from './harness/connection.js';
import { figure, median, table } from './harness/figures.js';
import { longGame } from './harness/long-game.js';
import { startServer } from './harness/processes.js';
import { CLI, product } from './harness/product.js';

const { MAX_EVENTS, MAX_ENTROPY_LENGTH, MAX_NAME_LENGTH } = await product('domain/model/limits');
const { COPY_LIMITS } = await product('log/limits');

const LENGTHS = [5_000, 50_000];
const ROUNDS = 3;
const IDLE_MS = 1000;
const MIB = 1024 * 1024;

/** An undo records all of each part that it puts back, so this one undoes a change to the players over and over. */
function heaviestGame() {
  const bulky = (name) => ({
    name: name[0] + '🎲'.repeat(MAX_NAME_LENGTH - 1),
    entropy: '🎲'.repeat(MAX_ENTROPY_LENGTH),
  });
  const game = new Recorder('heaviest', { chance: 'table' }).join(6, bulky).start();
  game.send('seat:1', { type: 'roll' });
  while (game.state.version < MAX_EVENTS - 10) {
    game.send('host', { type: 'enter-dice', dice: [1] }).send('host', { type: 'undo' });
  }
  return game;
}

async function sizes() {
  const figures = [];
  for (const [name, record] of Object.entries({ bots: () => longGame(MAX_EVENTS), undos: heaviestGame })) {
    const text = await record().export();
    const indented = JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n');
    for (const [form, saved] of Object.entries({ 'as served': text, 'indented by 4, with CRLF': indented })) {
      const target = { atMost: COPY_LIMITS.bytes / MIB };
      figures.push(figure(`${MAX_EVENTS} events of ${name}, ${form}`, Buffer.byteLength(saved) / MIB, 'MiB', target));
    }
  }
  return figures;
}

async function call(port, path, { body, token } = {}) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method: body ? 'POST' : 'GET', headers, body });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/** A game beside the work, whose banker buys a car and undoes it. Gives a function that times one command. */
async function bystander(port, connection) {
  const { game, hostToken: token } = await (await call(port, '/v1/games', { body: '{"chance":"table"}' })).json();
  const path = `/v1/games/${game.id}`;
  for (const name of ['Åse', 'Bo']) await call(port, `${path}/players`, { body: JSON.stringify({ name }), token });
  await call(port, `${path}/commands`, { body: '{"type":"start"}', token });
  const commands = [{ type: 'buy-car', seat: 1 }, { type: 'undo' }];
  let sent = 0;
  return () => connection.time(post(`${path}/commands`, token, commands[sent++ % 2]));
}

/** The latencies of commands sent one after another for as long as the work lasts. */
async function latenciesDuring(port, work) {
  const connection = await Connection.to(port);
  const timeCommand = await bystander(port, connection);
  const latencies = [];
  let working = true;
  const play = async () => {
    while (working) latencies.push(await timeCommand());
  };
  await Promise.all([work().finally(() => (working = false)), play()]);
  connection.socket.destroy();
  return latencies;
}

function latencyFigures(when, latencies) {
  const sorted = latencies.toSorted((a, b) => a - b);
  const marks = { median: median(sorted), p99: sorted[Math.floor(sorted.length * 0.99)], longest: sorted.at(-1) };
  return Object.entries(marks).map(([mark, ms]) => figure(`another game's command ${when}, ${mark}`, ms, 'ms'));
}

async function medianMs(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

async function jobsOn(port, events) {
  const body = Buffer.from(await longGame(events).export());
  const importIt = async () => (await call(port, '/v1/imports', { body })).json();
  const path = `/v1/games/${(await importIt()).game.id}`;
  return {
    async audit() {
      const report = await (await call(port, `${path}/audit`)).json();
      if (report.checks.some(({ status }) => status !== 'passed')) throw new Error(JSON.stringify(report));
    },
    export: async () => (await call(port, `${path}/export`)).body.pipeTo(new WritableStream()),
    import: importIt,
  };
}

async function measure(port) {
  const [short, long] = [await jobsOn(port, LENGTHS[0]), await jobsOn(port, LENGTHS[1])];
  const idle = () => latenciesDuring(port, () => new Promise((resolve) => setTimeout(resolve, IDLE_MS)));
  await idle();
  const figures = latencyFigures('alone', await idle());
  for (const job of Object.keys(long)) {
    const latencies = await latenciesDuring(port, long[job]);
    const times = [await medianMs(short[job]), await medianMs(long[job])];
    figures.push(
      ...times.map((ms, place) => figure(`${job} of ${LENGTHS[place]} events`, ms, 'ms')),
      figure(`${job}, time an event, long log over short`, times[1] / LENGTHS[1] / (times[0] / LENGTHS[0]), '×'),
      ...latencyFigures(`during the long ${job}`, latencies),
    );
  }
  return figures;
}

async function times() {
  const postgres = await startPostgres();
  try {
    const server = await startServer([CLI, 'serve'], {
      PORT: '0',
      DATABASE_URL: postgres.url,
      FINANS_RATE_LIMIT: 'off',
    });
    return await measure(server.port).finally(server.stop);
  } finally {
    await postgres.remove();
  }
}

const figures = await (process.argv.includes('sizes') ? sizes() : times());
console.log(process.argv.includes('--json') ? JSON.stringify(figures, null, 2) : table(figures));
