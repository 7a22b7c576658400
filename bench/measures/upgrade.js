import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startInstance } from '../contenders/finans.js';
import { figure } from '../harness/figures.js';

const GAMES = 10_000;
const KINDS = 20;
const ROUNDS = 5;
const AUDITED = 200;

async function countEvents(stage, url) {
  return Number((await stage.sql('SELECT count(*) FROM events', url))[0].count);
}

/** The release stores finished games with its own code. The time is from this build's start until it listens. */
export async function upgrade(stage, { checkout }) {
  if (!checkout) return [];
  const ofRelease = (file) => import(pathToFileURL(resolve(checkout, 'bench', file)).href);
  const [{ startFinans, storeMany }, { recordings }] = await Promise.all(
    ['contenders/finans.js', 'harness/recordings.js'].map(ofRelease),
  );
  const [old, played] = [await startFinans(stage), recordings(KINDS, ROUNDS)];
  const games = await storeMany(old, GAMES, (number) => [played[number % KINDS]]);
  await old.stop();
  await stage.settle(old.url);
  const events = await countEvents(stage, old.url);

  const began = performance.now();
  const { port } = await startInstance(stage, old.url);
  const seconds = (performance.now() - began) / 1000;

  if ((await countEvents(stage, old.url)) !== events) throw new Error('The upgrade changed the number of events');
  for (const { id } of games.filter((_, number) => number % (GAMES / AUDITED + 1) === 0)) {
    const { verdict } = await (await fetch(`http://127.0.0.1:${port}/v1/games/${id}/audit`)).json();
    if (verdict !== 'proved') throw new Error(`After the upgrade, ${id} is ${verdict}`);
  }
  return [figure(`Upgrading ${GAMES} games, of ${events} events`, seconds, 's')];
}
