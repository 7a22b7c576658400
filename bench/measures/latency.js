import { startFinans } from '../contenders/finans.js';
import { startFloor } from '../contenders/floor.js';
import { commandLatencies } from '../harness/alone.js';
import { figure, median, ratio } from '../harness/figures.js';
import { Lanes } from '../harness/lanes.js';
import { recordings } from '../harness/recordings.js';

/** One game alone, played from start to end. */
export async function latency(stage, { rounds }) {
  const games = recordings(8, 120);
  const contenders = [await startFinans(stage), await startFloor(stage)];
  const fields = contenders.map((contender) => new Lanes(contender, games, { count: 1, from: 0, to: Infinity }));
  const [ours, floor] = await commandLatencies(stage, rounds, fields, 1200);
  return [
    figure('Finans, median latency of one game alone', median(ours), 'ms'),
    figure('the floor, likewise', median(floor), 'ms'),
    ratio('Latency over the floor’s', ours, floor),
  ];
}
