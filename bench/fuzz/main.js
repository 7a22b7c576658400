// Sends every route of openapi.yaml generated requests, valid and malformed. See docs/internals/performance.md.
import { program } from 'commander';
import { product } from '../harness/product.js';
import { startPostgres } from '../../scripts/private-postgres.js';
import { aReceiver } from '../harness/receiver.js';
import { wholeNumber, withCleanUp } from '../soak/command-line.js';
import { Dice } from '../soak/dice.js';
import { embeddedDatabase, Instance } from '../soak/instance.js';
import { faultIn, OPERATIONS } from './contract.js';
import { SIGNING_KEY } from './forgery.js';
import { playOnLargeEdition, watchForStalls } from './large.js';
import { nextRequest, operationNamed, validRequest } from './requests.js';
import { ready, send } from './send.js';
import { spoiled } from './spoilers.js';
import { Tally } from './tally.js';
import { World } from './world.js';

const CLIENTS = 4;
/** Games of bots alone end soon, and the limit on events is met too. */
const SETTINGS = { FINANS_MAX_EVENTS: '1200', FINANS_SIGNING_KEY: SIGNING_KEY };
/** Rebuilding all games rightly takes long once there are many. */
const MOST_GAMES_REBUILT = 20;
const TRIES_TO_SUCCEED = 50;
const REQUESTS_PER_LARGE_EDITION = 1000;
/** An instance that needs more ends, which is a failure. */
const HEAP_LIMIT = '--max-old-space-size=512';

const options = program
  .name('npm run fuzz --')
  .option('--seed <number>', 'decides the requests', wholeNumber, 1)
  .option('--requests <number>', 'how many to send', wholeNumber, 100_000)
  .option('--stall <seconds>', 'fail if the service answers nobody for this long', wholeNumber, 1)
  .option('--embedded', 'use the embedded database, not a private PostgreSQL')
  .parse()
  .opts();

const { generateEdition } = await product('simulator/generate-edition');

const world = new World();
const tally = new Tally();

/** An export is rightly broken off if its game is purged meanwhile. The game must then be gone. */
async function answerTo(port, request) {
  const answer = await send(port, request);
  if (request.operation?.id !== 'exportGame' || answer.failure !== 'no answer: ECONNRESET') return answer;
  const again = await send(port, request);
  if (again.status !== 404) return answer;
  console.error('An export was broken off by a purge');
  return again;
}

async function exchange({ port }, planned, dice) {
  const request = ready(planned);
  const answer = await answerTo(port, request);
  tally.count(request, answer);
  const fault = faultIn(request, answer);
  if (fault) tally.fail(request, answer, fault);
  // Without its bytes, so that it can be spoiled when it is sent again.
  else world.learn({ ...planned, url: request.url }, answer, dice);
  if (tally.sent % 5000 === 0) console.error(`${tally.sent} requests, ${tally.failures} failures`);
  return answer;
}

/** Two new members play a rated game of one round, so that there is a result to review and to strike. */
async function playForResult(instance, dice) {
  const [club] = world.clubs;
  const ask = async (name, game, body, token = club.token) => {
    const request = { ...validRequest(operationNamed(name), game, world, dice), query: [], body, token };
    return (await exchange(instance, request, dice)).body;
  };
  const members = [];
  for (const name of ['Winner', 'Loser'])
    members.push((await ask('addClubMember', world.games[0], { name })).member.id);
  const opened = await ask('createClubGame', world.games[0], { members, end: { rounds: 1 } });
  const game = world.games.find(({ id }) => id === opened.game.id);
  await ask('sendCommand', game, { type: 'start' });
  while (game.view.awaiting) {
    const token = game.tokens[game.view.awaiting.seat];
    const { actions } = await ask('getActions', game, undefined, token);
    await ask('sendCommand', game, actions[0].command, token);
  }
  club.result = game.id;
  return game;
}

/** Each operation succeeds once, so that there is a game, an edition and an export to begin with. */
async function openWorld(instance, dice) {
  const first = [
    'createGame',
    'getEdition',
    'exportGame',
    'joinGame',
    'getActions',
    'sendCommand',
    'createClub',
    'addClubMember',
    'createWebhook',
    'rotateWebhookSecret',
  ].map(operationNamed);
  const last = ['strikeClubResult', 'removeEdition', 'rematch', 'purgeGame'].map(operationNamed);
  const others = new Set([...first, ...OPERATIONS].filter((operation) => !last.includes(operation)));
  const reach = async (operation, game = () => world.games[0]) => {
    for (let tries = 0; tries < TRIES_TO_SUCCEED && tally.unreached().includes(operation); tries++) {
      await exchange(instance, validRequest(operation, game(), world, dice), dice);
    }
  };
  for (const operation of others) await reach(operation);

  const plain = (name, game, more) => ({
    ...validRequest(operationNamed(name), game, world, dice),
    query: [],
    ...more,
  });
  // The built-in edition cannot be removed.
  await exchange(instance, plain('addEdition', world.games[0], { body: generateEdition(dice.random) }), dice);
  const finished = await playForResult(instance, dice);
  await reach(operationNamed('getReview'), () => finished);

  // The last need a game that has ended, and that the world can spare.
  const { body } = await exchange(instance, plain('createGame', world.games[0], { body: {} }), dice);
  const spare = world.games.find(({ id }) => id === body.game.id);
  await exchange(instance, plain('sendCommand', spare, { body: { type: 'cancel' }, token: body.hostToken }), dice);
  for (const operation of last) await reach(operation, () => spare);
}

function rebuildsAll({ operation, body, bytes }) {
  return operation.id === 'rebuild' && (bytes !== undefined || body?.game === undefined);
}

async function fuzz(instance, dice, budget) {
  while (budget.left > 0 && instance.port) {
    const valid = nextRequest(world, dice);
    // Editions and exports have the most ways to be wrong.
    const spoil = !valid.scouting && dice.chance(valid.body?.format ? 0.85 : 0.5);
    const request = spoil ? spoiled(valid, world, dice) : valid;
    if (rebuildsAll(request) && world.gamesOpened > MOST_GAMES_REBUILT) continue;
    budget.left--;
    await exchange(instance, request, dice);
  }
}

async function privatePostgres(atEnd) {
  const postgres = await startPostgres();
  atEnd(() => postgres.remove());
  return { DATABASE_URL: postgres.url };
}

const complaints = await withCleanUp(async (atEnd) => {
  const database = options.embedded ? embeddedDatabase(atEnd) : await privatePostgres(atEnd);
  const receiver = await aReceiver(atEnd);
  world.receiverUrl = receiver.url;
  const instance = new Instance({ ...database, ...SETTINGS, ...receiver.settings }, [HEAP_LIMIT]);
  atEnd(() => instance.kill());
  await instance.start();
  await openWorld(instance, new Dice(options.seed, 0));
  const stopWatching = watchForStalls(instance);
  const budget = { left: options.requests - tally.sent };
  await Promise.all(Array.from({ length: CLIENTS }, (_, at) => fuzz(instance, new Dice(options.seed, at + 1), budget)));
  const faults = [];
  for (let number = 1; number <= options.requests / REQUESTS_PER_LARGE_EDITION; number++) {
    await playOnLargeEdition(instance, new Dice(options.seed, CLIENTS + number)).catch(({ message }) =>
      faults.push(`Large edition ${number}: ${message}`),
    );
  }
  const stall = await stopWatching();
  console.log(`The longest wait for /health/live was ${stall.toFixed(2)} s.`);
  if (stall > options.stall) faults.push(`The service answered nobody for over ${options.stall} s`);
  return [
    ...instance.complaints,
    ...faults,
    ...tally.unreached().map(({ id }) => `No valid request for ${id} succeeded`),
  ];
});

tally.print();
const failures = tally.failures + complaints.length;
for (const complaint of new Set(complaints.map((text) => text.replace(/"(time|requestId)":"[^"]*",/g, '')))) {
  console.log(`\nFAILED: ${complaint}`);
}
console.log(
  `\nSeed ${options.seed}, ${Math.round(process.uptime())} s: ${tally.sent} requests, ${tally.malformed} of them ` +
    `malformed, in ${world.gamesOpened} games: ${failures} failure(s).`,
);
process.exitCode = failures === 0 ? 0 : 1;
