import { once } from 'node:events';
import { get as httpGet } from 'node:http';
import { startFinans, storeMany } from '../contenders/finans.js';
import { moveRequest, sendLanes } from '../harness/connection.js';
import { figure, median } from '../harness/figures.js';
import { megabytes } from '../harness/processes.js';
import { movesBetween, recordings } from '../harness/recordings.js';
import { openScreens } from '../harness/tables.js';

const GAMES = 10_000;
const FOLLOWED = 1000;
const LANES = 64;
const FIRST_VERSION = 150;

/** Follows a game from a version on. Gives a function that hangs up, and fails if too little was heard. */
async function listen(port, { id, watchToken }, after, commands) {
  const url = `http://127.0.0.1:${port}/v1/games/${id}/stream?token=${watchToken}&after=${after}`;
  const [stream] = await once(httpGet(url, { agent: false }), 'response');
  if (stream.statusCode !== 200) throw new Error(`A stream was refused with ${stream.statusCode}`);
  let heard = 0;
  stream.setEncoding('latin1').on('data', (text) => (heard += text.split('\ndata:').length - 1));
  return () => {
    if (stream.destroyed || heard < commands) throw new Error('A listener did not hear its game');
    stream.destroy();
  };
}

/** Likewise, with a screen at each seat. */
async function watch(port, { id, tokens }, _after, commands) {
  const { audience, close } = await openScreens([port], id, Object.values(tokens));
  audience.owe(audience.messages * commands);
  return () => audience.expect(0).finally(close);
}

/** One instance while 10,000 games are all being played, and 1,000 of them followed. Each gets a command in each sweep. */
async function whilePlayed(stage, { sweeps }, { followers, follow, atMost }) {
  const finans = await startFinans(stage);
  const played = recordings(100, 120, 1000).map((recording) => ({
    recording,
    moves: movesBetween(recording, FIRST_VERSION, Infinity),
  }));
  const playOf = (number) => played[number % played.length];
  const games = await storeMany(finans, GAMES, (number) => [playOf(number).recording, playOf(number).moves[0].version]);
  const hangUps = [];
  for (let number = 0; number < FOLLOWED; number++) {
    hangUps.push(await follow(finans.port, games[number], playOf(number).moves[0].version, sweeps));
  }

  const samples = [];
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const lanes = Array.from({ length: LANES }, () => []);
    games.forEach((game, number) => lanes[number % LANES].push(moveRequest(game, playOf(number).moves[sweep])));
    await sendLanes(finans.port, lanes);
    samples.push(megabytes(finans.pid, 'VmRSS'));
  }
  for (const hangUp of hangUps) await hangUp();

  const third = (place) => median(samples.slice((place * sweeps) / 3, ((place + 1) * sweeps) / 3));
  return [
    figure(`Most memory, 10,000 live games, ${followers}`, megabytes(finans.pid, 'VmHWM'), 'MB', { atMost }),
    ...['first', 'second', 'last'].map((name, place) => figure(`  in the ${name} third`, third(place), 'MB')),
  ];
}

export function memory(stage, options) {
  return whilePlayed(stage, options, { followers: '1,000 listeners', follow: listen, atMost: 500 });
}

export function screensMemory(stage, options) {
  return whilePlayed(stage, options, { followers: '4,000 screens', follow: watch, atMost: 600 });
}
