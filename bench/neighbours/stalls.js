// Scenarios in which a shared queue, a query or a check could keep others waiting.
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median } from '../harness/figures.js';
import { product } from '../harness/product.js';
import { waitsForBots } from './bystanders.js';
import { largeEdition, pilingEdition } from './editions.js';
import { times } from './times.js';

const { standard } = await product('domain/edition/standard/index');
const { memberSearchColumns } = await product('projections/search-words');

const WATCH_MS = 10_000;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function botsBeside(server, alone) {
  const waits = await waitsForBots(server, 8);
  return [
    figure("another address's wait for three bots, alone", median(alone), 'ms'),
    figure('the same beside them', median(waits), 'ms', { atMost: 500 }),
    figure('the longest', Math.max(...waits), 'ms'),
  ];
}

async function clocks(server) {
  const alone = await waitsForBots(server, 2);
  const crowd = server.from('127.0.0.2');
  const options = { turnSeconds: 1, rules: { startingCash: 1_000_000 } };
  const games = [];
  await times(3000, 8, async () => games.push(await crowd.lobby(options, [undefined, ...Array(5).fill('investor')])));
  return {
    async '3,000 games with an absent person, five bots and turns of 1 s'() {
      await times(games.length, 32, (number) => crowd.begin(games[number]));
      return botsBeside(server, alone);
    },
  };
}

async function lists(server) {
  const { club } = await server.call('/v1/clubs', { name: 'Ligaen', access: 'public' });
  const { terms, searchKeys } = memberSearchColumns('Anna Holm');
  // An hour's quota, which would take that long to add by requests.
  await server.whileStopped((prisma) =>
    times(
      200,
      1,
      () => prisma.$executeRaw`
        INSERT INTO club_members (id, club_id, name, name_key, created_at, terms, search_keys)
        SELECT gen_random_uuid(), ${club.id}::uuid, 'Anna Holm', 'anna holm', now(), ${terms}, ${searchKeys}::integer[]
        FROM generate_series(1, 1000)`,
    ),
  );
  // After the stop, or each of these games would be given its time back during the loads.
  await times(300, 8, (number) => server.call('/v1/editions?listed=true', largeEdition(number)));
  await times(2000, 8, () => server.call('/v1/games', { name: 'Fredagshygge' }));
  const searches = ['q=anna', 'q=a+n+o+l+m+h', 'q=anna+hygge', 'player=anna+holm'];
  return {
    '40 lists of 300 editions of 1 MB': () => times(40, 8, () => server.call('/v1/editions?limit=1000')),
    async '40 searches that fit 200,000 members'() {
      const search = (number) => server.call(`/v1/games?${searches[number % searches.length]}`);
      await times(40, 8, search);
      return [figure('one such search, alone', await timed(() => search(0)), 'ms', { atMost: 500 })];
    },
  };
}

async function tables(server) {
  const { club, clubToken } = await server.call('/v1/clubs', { name: 'Ligaen', access: 'public' });
  const path = `/v1/clubs/${club.id}`;
  const people = [];
  await times(30, 1, async (number) =>
    people.push(await server.call(`${path}/members`, { name: `Elev ${number}` }, clubToken)),
  );
  await times(1500, 8, async (number) => {
    const [loser, winner] = [number, number + 1 + (number % 7)].map((place) => people[place % people.length]);
    const { game } = await server.call(`${path}/games`, { members: [winner.member.id, loser.member.id] }, clubToken);
    await server.call(`/v1/games/${game.id}/commands`, { type: 'start' }, clubToken);
    await server.call(`/v1/games/${game.id}/commands`, { type: 'roll' }, winner.token);
    await server.call(`/v1/games/${game.id}/commands`, { type: 'resign' }, loser.token);
  });
  await server.call(`${path}/table`);
  return {
    async "a rebuild of a club's 1,500 games"() {
      const waits = [];
      let rebuilding = true;
      const read = async () => {
        while (rebuilding) waits.push(await sleep(200).then(() => timed(() => server.call(`${path}/table`))));
      };
      const rebuild = server.call('/v1/admin/rebuild', {}, server.adminToken).finally(() => (rebuilding = false));
      await Promise.all([rebuild, read()]);
      return [figure("the club's slowest table", Math.max(...waits), 'ms', { atMost: 2000 })];
    },
  };
}

async function trials(server) {
  const { path } = await server.game({});
  const draft = Buffer.from(JSON.stringify(standard));
  return {
    async '30 trials from one address'() {
      await times(30, 30, () => server.unread('/v1/drafts/trial', draft.length, draft));
      const waits = [];
      await times(10, 1, async () =>
        waits.push(await sleep(300).then(() => timed(() => server.call(`${path}/statement`)))),
      );
      server.hangUp();
      return [figure("that address's slowest statement", Math.max(...waits), 'ms', { atMost: 500 })];
    },
  };
}

async function squares(server) {
  const exported = await server.call(`${(await server.game({})).path}/export`);
  const loads = {};
  for (const kilobytes of [96, 960]) {
    const edition = { squares: Array((kilobytes * 1000) / '{},'.length).fill({}) };
    for (const [where, path, body] of [
      ['a check', '/v1/drafts/check', edition],
      ['an upload', '/v1/editions', edition],
      ['an audit', '/v1/audits', { ...exported, edition }],
    ]) {
      const bytes = Buffer.from(JSON.stringify(body));
      loads[`${kilobytes} kB of empty squares in ${where}`] = () =>
        times(5, 1, async () => {
          const { status, bytes: answer } = await server.try(path, bytes);
          if (status !== 200 && status !== 422) throw new Error(`${path}: ${answer}`);
        });
    }
  }
  return loads;
}

async function piles(server) {
  const loads = {};
  for (const levels of [0, 3]) {
    const { id: edition } = await server.call('/v1/editions', pilingEdition(levels));
    loads[`six bots whose pending steps pile up, ${levels} levels of every-player`] = async () => {
      await server.game({ edition }, Array(6).fill('investor'));
      await sleep(WATCH_MS);
    };
  }
  return loads;
}

export const STALLS = { clocks, lists, tables, trials, squares, piles };
