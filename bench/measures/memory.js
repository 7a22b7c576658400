import { once } from 'node:events';
import { get as httpGet } from 'node:http';
import { startFinans, storeMany } from '../contenders/finans.js';
import { moveRequest, sendLanes } from '../harness/connection.js';
import { figure, median } from '../harness/figures.js';
import { megabytes } from '../harness/processes.js';
import { movesBetween, recordings } from '../harness/recordings.js';

const GAMES = 10_000;
const LISTENERS = 1000;
const LANES = 64;
const FIRST_VERSION = 150;
/** Each game gets one command in each sweep. */
const SWEEPS = 60;

/** Follows a game from a version on, and notes the latest version heard. */
async function listen(port, { id, watchToken }, after) {
  const url = `http://127.0.0.1:${port}/v1/games/${id}/stream?token=${watchToken}&after=${after}`;
  const [stream] = await once(httpGet(url, { agent: false }), 'response');
  if (stream.statusCode !== 200) throw new Error(`A stream was refused with ${stream.statusCode}`);
  const listener = { stream, heard: 0 };
  stream.setEncoding('latin1').on('data', (text) => (listener.heard += text.split('\ndata:').length - 1));
  return listener;
}

/** One instance while 10,000 games are all being played, and 1,000 of them are followed. */
export async function memory(stage) {
  const finans = await startFinans(stage);
  const played = recordings(100, 120, 1000).map((recording) => ({
    recording,
    moves: movesBetween(recording, FIRST_VERSION, Infinity),
  }));
  const playOf = (number) => played[number % played.length];
  const games = await storeMany(finans, GAMES, (number) => [playOf(number).recording, playOf(number).moves[0].version]);
  const listeners = [];
  for (let number = 0; number < LISTENERS; number++) {
    listeners.push(await listen(finans.port, games[number], playOf(number).moves[0].version));
  }

  const samples = [];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const lanes = Array.from({ length: LANES }, () => []);
    games.forEach((game, number) => lanes[number % LANES].push(moveRequest(game, playOf(number).moves[sweep])));
    await sendLanes(finans.port, lanes);
    samples.push(megabytes(finans.pid, 'VmRSS'));
  }
  const deaf = listeners.filter(({ stream, heard }) => stream.destroyed || heard < SWEEPS).length;
  if (deaf > 0) throw new Error(`${deaf} listeners did not hear their games`);
  for (const { stream } of listeners) stream.destroy();

  const third = (place) => median(samples.slice((place * SWEEPS) / 3, ((place + 1) * SWEEPS) / 3));
  return [
    figure('Most memory, 10,000 live games, 1,000 listeners', megabytes(finans.pid, 'VmHWM'), 'MB', { atMost: 500 }),
    ...['first', 'second', 'last'].map((name, place) =>
      figure(`  in the ${name} 200,000 commands`, third(place), 'MB'),
    ),
  ];
}
