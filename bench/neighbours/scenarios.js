// What one caller does to the service. A scenario sets the server up, and gives its loads by name.
// A load may give figures of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { figure, median } from '../harness/figures.js';
import { longGame } from '../harness/long-game.js';
import { waitsForBots } from './bystanders.js';
import { largeEdition } from './editions.js';
import { STALLS } from './stalls.js';
import { times } from './times.js';

const MIB = 1024 * 1024;
/** How long a load that is left to itself is watched. */
const WATCH_MS = 3000;

let longExport;
async function importLongGame(server) {
  longExport ??= Buffer.from(await longGame(100_000).export());
  return (await server.call('/v1/imports', longExport)).game;
}

function editions(server) {
  const bodies = Array.from({ length: 101 }, (_, number) => largeEdition(number));
  const ids = [];
  return {
    '101 editions of 1 MB': () =>
      times(bodies.length, 8, async (number) => {
        ids[number] = (await server.call('/v1/editions', bodies[number])).id;
      }),
    '600 games that rotate through them': () =>
      times(600, 8, (number) => server.call('/v1/games', { edition: ids[number % ids.length] })),
  };
}

async function downloads(server) {
  const path = `/v1/games/${(await importLongGame(server)).id}`;
  await server.restart();
  const flood = (routes, hangUp) => async () => {
    await times(200, 200, (number) => server.unread(...routes[number % routes.length]));
    if (hangUp) await sleep(100).then(() => server.hangUp());
    await sleep(hangUp ? WATCH_MS / 2 : WATCH_MS);
    server.hangUp();
  };
  const [csv, exported] = [[[`${path}/ledger?format=csv`]], [[`${path}/export`]]];
  const pages = ['wealth', 'story', 'events?seat=6', 'events?type=game-finished', 'ledger?reason=undo'];
  return {
    '200 CSV ledgers, hung up': flood(csv, true),
    '200 CSV ledgers, unread': flood(csv, false),
    '200 exports, hung up': flood(exported, true),
    '200 exports, unread': flood(exported, false),
    '200 pages of history, unread': flood(
      pages.map((route) => [`${path}/${route}`]),
      false,
    ),
    '200 streams from the start, unread': flood([[`${path}/stream?after=0`]], false),
    '200 forks and audits, hung up': flood([[`${path}/forks`, 2, '{}'], [`${path}/audit`]], true),
  };
}

async function uploads(server) {
  const real = Buffer.from((await longGame(2000).export()).padEnd(5_000_000));
  return {
    async '2 uploads that declare 5 MB and send a byte'() {
      await times(2, 2, () => server.unread('/v1/imports', 5_000_000, '{'));
      await sleep(200);
      const { status } = await server.try('/v1/imports', real);
      server.hangUp();
      return [figure('real imports refused', Number(status !== 201), '', { atMost: 0 })];
    },
    async '300 uploads of 4 MiB less the last byte'() {
      const body = Buffer.alloc(4 * MIB - 1, ' ');
      // One a turn: 300 writes in a row would stop this process for a second, and the bystander with it.
      await times(300, 1, () => server.unread('/v1/imports', 4 * MIB, body));
      await sleep(2 * WATCH_MS);
      server.hangUp();
    },
  };
}

async function copies(server) {
  longExport ??= Buffer.from(await longGame(100_000).export());
  let game;
  return {
    'an import of 100,000 events': async () => void (game = await importLongGame(server)),
    'a fork of them': async () => void (await server.call(`/v1/games/${game.id}/forks`, {})),
    'a rebuild of them': async () =>
      void (await server.call('/v1/admin/rebuild', { game: game.id }, server.adminToken)),
  };
}

async function bots(server) {
  const alone = await waitsForBots(server, 2);
  return {
    async '889 games of bots alone'() {
      const options = { rules: { startingCash: 1_000_000 } };
      await times(889, 8, () => server.game(options, ['investor', 'cautious']));
      const waits = await waitsForBots(server, 8);
      return [
        figure("a person's wait for three bots, alone", median(alone), 'ms'),
        figure('the same beside them', median(waits), 'ms', { atMost: 500 }),
        figure('the longest', Math.max(...waits), 'ms'),
      ];
    },
  };
}

/** Asks for advice for as long as a load lasts. Gives the slowest answer as a figure. */
async function hintsBeside(server, load) {
  const { path } = await server.game({ end: { rounds: 120 } });
  await server.call(`${path}/advice`);
  let [slowest, loaded] = [0, true];
  const ask = async () => {
    while (loaded) {
      const start = performance.now();
      await server.call(`${path}/advice`);
      slowest = Math.max(slowest, performance.now() - start);
      await sleep(50);
    }
  };
  const [, figures] = await Promise.all([ask(), load().finally(() => (loaded = false))]);
  return [...figures, figure('the slowest hint', slowest, 'ms', { atMost: 500 })];
}

async function reviews(server) {
  const exported = Buffer.from(await longGame(5000).export());
  const paths = [];
  await times(6, 1, async () => paths.push(`/v1/games/${(await server.call('/v1/imports', exported)).game.id}/review`));
  const askAll = async () => {
    const start = performance.now();
    await times(60, 60, (number) => server.call(paths[number % paths.length]));
    return performance.now() - start;
  };
  return {
    '60 reviews of 6 games of 5,000 events': () =>
      hintsBeside(server, async () => [
        figure('all answered in', await askAll(), 'ms'),
        figure('the same again', await askAll(), 'ms'),
      ]),
  };
}

async function experts(server) {
  const alone = await waitsForBots(server, 2, 'expert');
  return {
    '200 games of four experts': () =>
      hintsBeside(server, async () => {
        await times(200, 8, () => server.game({ rules: { startingCash: 1_000_000 } }, Array(4).fill('expert')));
        const waits = await waitsForBots(server, 6, 'expert');
        return [
          figure("a person's wait for three experts, alone", median(alone), 'ms'),
          figure('the same beside them', median(waits), 'ms', { atMost: 500 }),
          figure('the longest', Math.max(...waits), 'ms'),
        ];
      }),
  };
}

async function locks(server) {
  const games = [];
  await times(12, 1, async () => games.push(await server.game({ chance: 'table' })));
  return {
    async '12 games locked, and played'() {
      const psql = new pg.Client(server.databaseUrl);
      await psql.connect();
      await psql.query('BEGIN');
      await psql.query('SELECT FROM games WHERE id = ANY ($1) FOR UPDATE', [games.map(({ id }) => id)]);
      const end = performance.now() + 8000;
      const play = async ({ path, hostToken }) => {
        while (performance.now() < end) {
          await server.try(`${path}/commands`, { type: 'buy-car', seat: 1 }, hostToken);
          await sleep(100);
        }
      };
      await Promise.all([...games.map(play), sleep(end - performance.now()).then(() => psql.end())]);
    },
  };
}

export const SCENARIOS = { editions, downloads, uploads, copies, bots, reviews, experts, locks, ...STALLS };
