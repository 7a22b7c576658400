import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { packagePath } from '../../../src/config/package-root.js';
import { openDatabase } from '../../../src/database/database.js';
import { FEED_TYPES } from '../../../src/modules/games/announcements.js';
import { OutboxService } from '../../../src/modules/outbox/outbox.service.js';
import { loadConfig } from '../../../src/config/config.js';
import { aDatabase } from '../../support/database.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { runFinans } from '../../support/processes.js';
import { Receivers } from '../../support/receivers.js';
import { ADMIN_TOKEN, Api, eventually, expectStatus } from '../../support/service.js';
import { aStream } from '../../support/stream.js';

const folder = mkdtempSync(join(tmpdir(), 'finans-restore-'));
const file = join(folder, 'finans.backup');
const receivers = new Receivers();
const running: Api[] = [];

async function aServiceOn(database, settings = {}) {
  running.push(await new Api(settings).start(database));
  return running.at(-1)!;
}

/** A database whose restore was cut short before the rebuild began. */
async function halfRestored(backup = file) {
  const database = await aDatabase();
  const opened = await openDatabase(loadConfig(database.env));
  await restore(opened, backup).finally(opened.close);
  return database;
}

const on = (api: Api): HostedClub => Object.assign(Object.create(club), { api });
const nameOf = (id: string) => Object.keys(club.members).find((name) => club.members[name].id === id);
/** Each item as its type, or for a turn as the member's name. */
const told = (items) => items.map(({ type, member }) => nameOf(member) ?? type);
const endOf = async (some: HostedClub) => (await some.get('/feed?limit=1')).body.latest;

let club: HostedClub, games, inboxes, savedEnd: number, lostEnd: number;

// Åse and Bo are awaited in the backup. The source goes on, and its followers with it.
beforeAll(async () => {
  await receivers.start();
  const source = await aServiceOn(await aDatabase());
  club = await aClub(source);
  await club.play(['Carl', 'Bo']);
  games = { Åse: await club.start(['Åse', 'Bo']), Bo: await club.start(['Bo', 'Carl'], { access: 'private' }) };
  const ofStandIn = await club.start(['Carl', 'Åse'], { botPauseMs: 60_000, hostControls: true });
  await ofStandIn.send('host', { type: 'pause' });
  await ofStandIn.send(1, { type: 'stand-in', bot: 'cautious' });
  await club.lobby(['Carl']);
  savedEnd = await endOf(club);

  inboxes = { all: receivers.inbox(), turns: receivers.inbox() };
  // "All" is as release 0.2.0 stored it.
  for (const [name, types] of Object.entries({ all: FEED_TYPES.slice(0, 5), turns: ['your-turn'] })) {
    const data = { url: inboxes[name].url, types, position: savedEnd, latest: savedEnd };
    await source.prisma.webhook.update({ where: { id: await club.unsentWebhook() }, data });
  }
  await backUp(source.service.database, file);
  for (let lost = 0; lost < 3; lost++) await club.play(['Åse', 'Bo']);
  lostEnd = await endOf(club);
});
afterAll(async () => {
  receivers.stop();
  for (const { service, database } of running) await service.stop().then(database.drop);
  rmSync(folder, { recursive: true });
});

describe('a club’s feed', () => {
  let restored: HostedClub, items;
  beforeAll(async () => {
    const database = await aDatabase();
    expect(await runFinans(['restore', file], database.env)).toMatchObject({ status: 0, stderr: '' });
    restored = on(await aServiceOn(database, { FINANS_WEBHOOK_HOSTS: `127.0.0.1:${receivers.port}` }));
    items = await restored.all(`/feed?after=${savedEnd}`);
  });

  it('goes on above the lost positions, with feed-restored and a turn for each member who is awaited', async () => {
    const [first, ...turns] = items;
    expect(first).toEqual({ position: expect.any(Number), type: 'feed-restored', at: expect.any(String) });
    expect(first.position).toBeGreaterThan(lostEnd);
    expect(turns).toMatchObject(
      ['Åse', 'Bo'].map((name, place) => ({
        position: first.position + place + 1,
        type: 'your-turn',
        game: games[name].id,
        member: club.members[name].id,
        prompt: `It is ${name}’s turn to roll.`,
      })),
    );
  });

  it('gives them to a list, a long poll and a stream that kept a lost position', async () => {
    const { body: page } = await restored.get(`/feed?after=${lostEnd}&limit=1`);
    expect([...page.items, ...(await restored.all(`/feed?after=${page.next}`))]).toEqual(items);
    expect((await restored.get(`/feed?after=${lostEnd}&wait=30`)).body.items).toEqual(items);
    const streamFrom = async (last: number) => {
      const headers = {
        accept: 'text/event-stream',
        authorization: `Bearer ${club.token}`,
        'last-event-id': `${last}`,
      };
      const stream = await aStream(`${restored.api.url}${club.path}/feed`, headers, ({ position }) => position);
      await stream.reaches(items.at(-1).position).finally(() => stream.close());
      return stream.events;
    };
    expect(await streamFrom(lostEnd)).toEqual(items);
    expect(await streamFrom(items[0].position)).toEqual(items.slice(1));
  });

  it('gives each member their own, and a stranger none of a private game', async () => {
    const of = async (query: string, call = {}) => told(await restored.all(`/feed?after=${lostEnd}${query}`, call));
    expect(await of(`&member=${club.members.Bo.id}`)).toEqual(['feed-restored', 'Bo']);
    expect(await of(`&member=${club.members.Carl.id}`)).toEqual(['feed-restored']);
    expect(await of('', { token: undefined })).toEqual(['feed-restored', 'Åse']);
  });

  it('sends feed-restored to every webhook, whatever its types, and then the turns', async () => {
    const sent = async (inbox, count: number) =>
      (await inbox.has(count)).requests.map(({ body }) => JSON.parse(body).data);
    expect([await sent(inboxes.all, 3), await sent(inboxes.turns, 3)]).toEqual([items, items]);
  });

  it('lets the notifier of the docs go on from a lost position', async () => {
    const [, program] = /## A turn notifier.*?```js\n(.*?)```/s.exec(
      readFileSync(packagePath('docs', 'guides', 'run-a-league.md'), 'utf8'),
    );
    const cwd = mkdtempSync(join(folder, 'notifier-'));
    writeFileSync(join(cwd, 'notifier.mjs'), program);
    writeFileSync(join(cwd, 'position'), String(lostEnd));
    const env = { FINANS_URL: restored.api.url, CLUB: club.id, CLUB_TOKEN: club.token };
    const child = spawn(process.execPath, ['notifier.mjs'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
    const [printed, ended] = [child.stdout.toArray(), once(child, 'close')];
    const reaches = (position: number) =>
      eventually(async () => readFileSync(join(cwd, 'position'), 'utf8') === `${position}`);
    try {
      await reaches(items.at(-1).position);
      games.Carl = await restored.start(['Carl', 'Bo']);
      await reaches(await endOf(restored));
    } finally {
      child.kill();
      await ended;
    }
    expect(Buffer.concat(await printed).toString()).toBe(
      ['Åse', 'Bo', 'Carl'].map((name) => `${name}: It is ${name}’s turn to roll. (game ${games[name].id})\n`).join(''),
    );
  });

  it('gets no turn again from a later rebuild', async () => {
    const end = await endOf(restored);
    expectStatus(await restored.api.post('/v1/admin/rebuild', {}, { token: ADMIN_TOKEN }), 200);
    expect(await endOf(restored)).toBe(end);
  });

  it('goes on above that history too, when the same backup is restored again', async () => {
    const again = on(await aServiceOn(await halfRestored()));
    await restored.play(['Åse', 'Bo']);
    expect(told(await again.all(`/feed?after=${await endOf(restored)}`))).toEqual(['feed-restored', 'Åse', 'Bo']);
  });
});

it('puts what the backup had not numbered yet after feed-restored, with the turn once', async () => {
  const source = await aServiceOn(await aDatabase());
  const own = await aClub(source);
  await source.service.app.get(OutboxService).onModuleDestroy();
  await own.start(['Åse', 'Bo']);
  const unnumbered = join(folder, 'unnumbered');
  await backUp(source.service.database, unnumbered);
  own.api = await aServiceOn(await halfRestored(unnumbered));
  const types = (await own.all('/feed')).map(({ type }) => type);
  expect(types).toEqual(['feed-restored', 'game-created', 'game-started', 'your-turn']);
});

it('is finished by the next start, which then lists a club’s games and refuses a replaced token', async () => {
  const restored = on(await aServiceOn(await halfRestored()));
  expect(await restored.api.prisma.staleProjection.count()).toBe(0);
  expect(await restored.all('/games')).toHaveLength(5);
  expect(await restored.table()).toHaveLength(2);

  const { id, token } = club.members.Åse;
  const actions = () => restored.api.get(`${games.Åse.path}/actions`, { token });
  expectStatus(await actions(), 200);
  expectStatus(await restored.post('/tokens', { member: id }), 201);
  expectStatus(await actions(), 401);
});
