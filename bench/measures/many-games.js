import { startFinans, storeMany } from '../contenders/finans.js';
import { commandLatencies, medianLatency } from '../harness/alone.js';
import { get } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Lanes } from '../harness/lanes.js';
import { recordings } from '../harness/recordings.js';

const COUNTS = [10_000, 100_000];
const LISTS = ['', '?status=finished', '?status=playing', '?player=bo', '?player=nobody'];

/** Two instances, on databases with 10,000 and 100,000 games of one round. Every tenth is still being played. */
export async function manyGames(stage, { rounds }) {
  const short = recordings(100, 1);
  const instances = [];
  for (const count of COUNTS) {
    const finans = await startFinans(stage);
    await storeMany(finans, count, (number) => {
      const recording = short[number % short.length];
      return [recording, number % 10 === 0 ? recording.moves.at(-1).version : Infinity];
    });
    await stage.settle(finans.url);
    instances.push(finans);
  }

  const lists = Array.from({ length: 300 }, (_, read) => get(`/v1/games${LISTS[read % LISTS.length]}`, 'none'));
  const games = recordings(8, 120);
  const fields = instances.map((finans) => new Lanes(finans, games, { count: 1, from: 0, to: Infinity }));
  const results = {
    'The game list': await interleave(
      rounds,
      instances.map((finans) => () => medianLatency(finans.port, lists)),
    ),
    'A command': await commandLatencies(stage, rounds, fields, 1200),
  };
  return Object.entries(results).flatMap(([name, [few, many]]) => [
    figure(`${name} with 10,000 stored games`, median(few), 'ms'),
    ratio(`  with 100,000 over 10,000`, many, few, { atMost: 1.2 }),
  ]);
}
