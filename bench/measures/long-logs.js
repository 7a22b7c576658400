import { startFinans, storeMany } from '../contenders/finans.js';
import { commandLatencies, medianLatency } from '../harness/alone.js';
import { get } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Lanes } from '../harness/lanes.js';
import { product } from '../harness/product.js';
import { movesBetween, recordings } from '../harness/recordings.js';

const { EditionsRepository } = await product('modules/editions/editions.repository');
const { EventStore } = await product('event-store/event-store');
const { GamesRepository } = await product('modules/games/games.repository');
const { GameLoaderService } = await product('modules/games/game-loader.service');

const LENGTHS = [2000, 20_000];
const GAMES = 20;
const MARGIN = 500;
const READS = 400;

/** With a new loader each time, as on an instance that has never seen the game. No HTTP: an instance is cold only once. */
async function coldLoad({ database }, games) {
  const [store, editions] = [new EventStore(database.prisma), new EditionsRepository(database)];
  const times = [];
  for (let read = 0; read < READS; read++) {
    const loader = new GameLoaderService(new GamesRepository(database), store, editions);
    const start = performance.now();
    await loader.current(games[read % games.length].id);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** At versions spread over the whole log. */
function readOfThePast({ port }, games, length) {
  const requests = Array.from({ length: READS }, (_, read) => {
    const { id, watchToken } = games[read % games.length];
    return get(`/v1/games/${id}?at=${1 + ((read * 7919) % length)}`, watchToken);
  });
  return medianLatency(port, requests);
}

/** The same games at 2,000 and at 20,000 events. */
export async function longLogs(stage, { rounds }) {
  const finans = await startFinans(stage);
  const played = recordings(GAMES, 600, LENGTHS.at(-1) + MARGIN);
  const stored = [];
  for (const length of LENGTHS) {
    // The logs end at distances from their last snapshots that are spread alike for both lengths.
    const endOf = (number) => movesBetween(played[number], length + 10 * number, Infinity)[0].version;
    stored.push(await storeMany(finans, GAMES, (number) => [played[number], endOf(number)]));
  }
  await stage.settle(finans.url);

  const each = (measure) => LENGTHS.map((length, place) => () => measure(finans, stored[place], length));
  const around = (length) => new Lanes(finans, played, { count: 1, from: length - MARGIN, to: length + MARGIN });
  const results = {
    'A cold load': await interleave(rounds, each(coldLoad)),
    'A read with ?at=': await interleave(rounds, each(readOfThePast)),
    'A command': await commandLatencies(stage, rounds, LENGTHS.map(around)),
  };
  return Object.entries(results).flatMap(([name, [short, long]]) => [
    figure(`${name} at 2,000 events`, median(short), 'ms'),
    ratio(`  at 20,000 over 2,000`, long, short, { atMost: 1.2 }),
  ]);
}
