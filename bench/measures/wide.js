import { figure, median } from '../harness/figures.js';
import { longGame } from '../harness/long-game.js';
import { CLI } from '../harness/product.js';
import { commands } from '../wide/commands.js';
import { firstLoad } from '../wide/first-load.js';
import { operations } from '../wide/operations.js';
import { USUAL, World } from '../wide/world.js';
import { DATABASES } from './neighbours.js';

const SCALES = [1, 10];
/** Quick work is repeated up to so many times, or until it has taken so long. */
const MOST = { runs: 15, ms: 2000 };
/** At ten times the size. The slack is for noise. */
const MOST_GROWTH = { overAll: 12, other: 2 };
const FASTEST_GROWING = 12;

/** The worlds take turns. Gives the milliseconds in each: of the first run, and the median of the later ones. */
async function timed({ prepare }, worlds) {
  const times = worlds.map(() => []);
  for (let run = 0, total = 0; run < 2 || (run < MOST.runs && total < MOST.ms); run++) {
    for (const [place, world] of worlds.entries()) {
      const work = await prepare(world);
      const began = performance.now();
      await work();
      times[place].push(performance.now() - began);
      total += times[place].at(-1);
    }
  }
  return times.map(([first, ...later]) => ({ first, ms: median(later) }));
}

async function pageFigures({ server, playing }) {
  const views = [
    ['the front page', '', '.quick'],
    ['a game', `#/games/${playing.game.id}`, '.cash'],
  ];
  const figures = [];
  for (const [name, address, sign] of views) {
    const { ms, bytes } = await firstLoad(server.port, address, sign);
    figures.push(figure(`First load of ${name} on a slow phone`, ms, `ms, for ${Math.round(bytes / 1000)} kB`));
  }
  return figures;
}

function figuresOf(database, rows) {
  const cost = ({ name, usual, large }) =>
    figure(
      `${database}: ${name}`,
      usual.ms,
      `ms; first ${usual.first.toFixed(0)}; large ${large.ms.toFixed(1)}, first ${large.first.toFixed(0)}`,
    );
  const growths = rows.map(({ name, isOverAll, usual, large }) =>
    figure(`${database}: growth of ${name}`, large.ms / usual.ms, '×', {
      atMost: MOST_GROWTH[isOverAll ? 'overAll' : 'other'],
    }),
  );
  return [
    ...rows.toSorted((a, b) => b.usual.ms - a.usual.ms).map(cost),
    ...growths
      .sort((a, b) => b.value / b.atMost - a.value / a.atMost)
      .filter(({ met }, place) => !met || place < FASTEST_GROWING),
  ];
}

/** Every operation and command, on a usual game and club and on ones ten times the size: by cost, and then by growth. */
export async function wide(stage, { database: databases = DATABASES, only }) {
  const exports = await Promise.all(
    SCALES.map(async (scale) => Buffer.from(await longGame(USUAL.events * scale).export())),
  );
  const wanted = (name) => new RegExp(only ?? '').test(name);
  const figures = [];
  for (const database of databases) {
    const worlds = [];
    for (const [place, scale] of SCALES.entries())
      worlds.push(await World.open(stage, database, scale, exports[place]));
    if (database === databases[0] && wanted('page')) figures.push(...(await pageFigures(worlds[0])));
    const rows = [];
    for (const work of [...operations(), ...commands(CLI)].filter(({ name }) => wanted(name))) {
      const [usual, large] = await timed(work, worlds);
      rows.push({ ...work, usual, large });
    }
    figures.push(...figuresOf(database, rows));
    await stage.clear();
  }
  return figures;
}
