import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp } from '../../../src/backup/back-up.js';
import { GAME_TABLES, SOURCE_TABLES, TABLES as LISTED } from '../../../src/database/tables.js';
import { restore } from '../../../src/backup/restore.js';
import { canonicalJson } from '../../../src/json/canonical-json.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { aDatabase, anEmbeddedDatabase, describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { laneOf } from '../../../src/event-store/due-games.js';
import { aBotGame, aLobby, HostedGame } from '../../support/hosted-game.js';
import { runFinans } from '../../support/processes.js';
import { ADMIN_TOKEN, Api } from '../../support/service.js';

const folder = mkdtempSync(join(tmpdir(), 'finans-backup-'));
const file = join(folder, 'finans.backup');
const TABLES = LISTED.filter(({ data }) => data !== 'scratch').map(({ name }) => name);
const creation = { key: randomUUID() };
const OPTIONS = { name: 'Æ "\\ 🎲', access: 'private', end: { rounds: 25 }, turnSeconds: 3600 };

const dropLater = [];
let game, club, table, feed, start, contents, checkpoint, saved, source;

async function contentsOf(prisma) {
  const found = {};
  // These two are there from the start, and the heartbeat moves while a service runs.
  for (const table of TABLES.filter((name) => name !== 'heartbeat' && name !== 'register')) {
    const rows = await prisma.$queryRawUnsafe(`SELECT row_to_json(${table})::text AS json FROM ${table}`);
    // Derived JSON need only mean the same.
    const isSource = (SOURCE_TABLES as readonly string[]).includes(table);
    found[table] = rows.map(({ json }) => (isSource ? json : canonicalJson(JSON.parse(json)))).sort();
  }
  return found;
}

async function kept(making) {
  dropLater.push(await making);
  return dropLater.at(-1);
}

async function withOpen(database, work) {
  const opened = await openDatabase(loadConfig(database.env));
  return work(opened).finally(opened.close);
}

beforeAll(async () => {
  const api = await new Api().start(await kept(anEmbeddedDatabase()));
  game = new HostedGame(api, (await api.post('/v1/games', OPTIONS, creation)).body);
  for (const name of ['Åse', 'Bo']) await game.join(name, { entropy: '\\u0000\u2028' });
  start = await game.send('host', { type: 'start' }, { key: 'start' });
  await game.play(40);
  const cancelled = await aLobby(api, { chance: 'table' });
  await cancelled.send('host', { type: 'cancel' });
  await api.post(`${cancelled.path}/rematch`, {}, { token: cancelled.hostToken });
  await api.post(`${game.path}/tokens`, { role: 'watch' }, { token: game.hostToken });
  expect((await api.patch(`/v1/admin/games/${cancelled.id}`, { hidden: true }, { token: ADMIN_TOKEN })).status).toBe(
    200,
  );
  club = await aClub(api);
  await club.unsentWebhook();
  await club.play(['Åse', 'Bo', 'Carl'], { season: 'Spring' });
  await club.play(['Bo', 'Åse'], { rated: false });
  const struck = await club.play(['Bo', 'Åse']);
  expect((await api.delete(`${club.path}/results/${struck.id}`, club)).status).toBe(204);
  await club.forget('Carl');
  table = await club.table();
  feed = await club.all('/feed');
  // Reading it also empties the outbox.
  checkpoint = (await api.get('/v1/register/checkpoint')).text;
  contents = await contentsOf(api.prisma);
  await api.service.stop();
  source = api.database;
  saved = await runFinans(['backup', file], api.database.env);
});
afterAll(async () => {
  for (const database of dropLater) await database.drop();
  rmSync(folder, { recursive: true });
});

it('writes one file that only its owner can read', () => {
  const stdout = `Saved 6 game(s) with ${contents.events.length} events in ${file}.\n`;
  expect(saved).toEqual({ status: 0, stdout, stderr: '' });
  expect(readdirSync(folder)).toEqual(['finans.backup']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('holds a line separator inside a row, which a restore must not take for the end of a line', () => {
  expect(gunzipSync(readFileSync(file)).toString()).toContain('\u2028');
});

describe('the database that it is restored into', () => {
  let target, opened;
  beforeAll(async () => {
    target = await kept(aDatabase());
    opened = await openDatabase(loadConfig(target.env));
  });

  const edited = (edit) => gzipSync(edit(gunzipSync(readFileSync(file)).toString()));

  it('has no table with rows of a game that a purge overlooks', async () => {
    const found = await opened.prisma.$queryRaw`
      SELECT table_name::text AS name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'game_id'`;
    // The event store removes the first three. The others outlive a game, and hold no name.
    const others = ['events', 'idempotency_records', 'drafts', 'outbox', 'feed_items'];
    expect(found.map(({ name }) => name).sort()).toEqual([...GAME_TABLES.map(({ name }) => name), ...others].sort());
  });

  it('has no table that a backup or a rebuild does not fill', async () => {
    const tables = await opened.prisma.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
    expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
      [...TABLES, 'drafts', 'presence', '_prisma_migrations'].sort(),
    );
  });

  it.each([
    ['a file cut short', () => readFileSync(file).subarray(0, -4), 'it is cut off'],
    ['a file with no end line', () => edited((text) => text.replace(/.*\n$/, '')), 'it is cut off'],
    ['a missing row', () => edited((text) => text.replace(/\{"table":"tokens".*\n/, '')), 'it is damaged'],
    ['a row twice', () => edited((text) => text.replace(/\{"table":"seeds".*\n/, '$&$&')), 'it is damaged'],
    ['a row of no known column', () => edited((text) => text.replace(/("seeds","row":).*/, '$1{}}')), 'it is damaged'],
    ['an unknown table', () => edited((text) => text.replace('"seeds"', '"weeds"')), 'it is damaged'],
    [
      'a later format',
      () => edited((text) => text.replace(':3,', ':4,')),
      'it has format 4, and this release reads 1 to 3',
    ],
    ['another gzipped file', () => gzipSync('{}'), 'it is not a Finans backup'],
    ['a text', () => 'Dear diary', 'it is damaged, or not a Finans backup'],
  ])('stays empty after %s', async (_what, bytes, reason) => {
    const bad = join(folder, 'bad');
    writeFileSync(bad, bytes());
    await expect(restore(opened, bad)).rejects.toThrow(`Cannot restore ${bad}: ${reason}.`);
    expect(Object.values(await contentsOf(opened.prisma)).flat()).toEqual([]);
  });

  it('names a file that cannot be read or written', async () => {
    await expect(restore(opened, join(folder, 'absent'))).rejects.toThrow(/^Cannot restore .*absent: ENOENT/);
    await expect(backUp(opened, join(folder, 'absent', 'a'))).rejects.toThrow(/^Cannot back up to .*: ENOENT/);
    await expect(backUp(opened, folder)).rejects.toThrow('it is not a plain file');
  });

  it('gets every row, takes no second restore, and plays on with the same tokens and keys', async () => {
    await opened.close();
    expect(await runFinans(['restore', file], target.env)).toMatchObject({ status: 0, stderr: '' });
    // The seed of the unfinished server game is spent. Undoing that leaves the rows as they were.
    await withOpen(target, async ({ prisma }) => {
      const spent = await prisma.seed.updateMany({ where: { spent: true }, data: { spent: false } });
      expect(spent.count).toBe(1);
      const { due_at: dueAt } = JSON.parse(contents.games.find((row) => row.includes(game.id)));
      await prisma.game.update({ where: { id: game.id }, data: { dueAt } });
    });
    const api = (game.api = club.api = await new Api().start(target));
    try {
      expect(await club.table()).toEqual(table);
      expect(await club.all('/feed')).toEqual([...feed, expect.objectContaining({ type: 'feed-restored' })]);
      // Only the feed has moved on.
      const { position } = await api.prisma.feedItem.findFirstOrThrow({ where: { type: 'feed-restored' } });
      await api.prisma.feedItem.deleteMany({ where: { position } });
      await api.prisma.feedMember.deleteMany({ where: { position } });
      await api.prisma.webhook.updateMany({ data: { latest: feed.length } });
      expect(await contentsOf(api.prisma)).toEqual(contents);
      expect((await api.get('/v1/register/checkpoint')).text).toBe(checkpoint);
      expect((await api.post('/v1/games', OPTIONS, creation)).body.hostToken).toBe(game.hostToken);
      expect(await game.send('host', { type: 'start' }, { key: 'start' })).toEqual(start);
      expect((await game.play()).status).toBe('finished');
    } finally {
      await api.service.stop();
    }
    await expect(withOpen(target, (database) => restore(database, file))).rejects.toThrow('already has games');
  });
});

it('restores the heartbeat, so that the time since the backup is given back', async () => {
  const beatOf = (database) => withOpen(database, ({ prisma }) => prisma.heartbeat.findMany());
  const target = await kept(aDatabase());
  await withOpen(target, (database) => restore(database, file));
  expect(await beatOf(target)).toEqual(await beatOf(source));
});

it('restores the signing key over that of a server that has run with no games', async () => {
  const api = await new Api().start(await kept(aDatabase()));
  await restore(api.service.database, file);
  await api.restart();
  const keys = await api.all('/v1/keys').finally(api.service.stop);
  expect(keys).toMatchObject([{ id: JSON.parse(contents.signing_keys[0]).id, current: true }, { current: false }]);
});

describeOnPostgres('from PostgreSQL', () => {
  it('takes one moment while bots play, and that restores into the embedded database', async () => {
    const api = await new Api().start(await kept(aDatabase()));
    const bots = await aBotGame(api);
    const busy = join(folder, 'busy');
    const { events } = await backUp(api.service.database, busy).finally(api.service.stop);

    await withOpen(await kept(anEmbeddedDatabase()), async (embedded) => {
      await restore(embedded, busy);
      expect(await embedded.prisma.game.findMany()).toEqual([
        {
          id: bots.id,
          version: events,
          hash: (await embedded.prisma.event.findFirst({ where: { version: events } })).hash,
          dueAt: expect.any(Date),
          background: true,
          bytes: expect.any(BigInt),
          widest: expect.any(Number),
          lane: laneOf('127.0.0.1'),
        },
      ]);
      expect(await embedded.prisma.event.count()).toBe(events);
    });
  });
});
