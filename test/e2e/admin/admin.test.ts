import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { writeBackup } from '../../../src/backup/back-up.js';
import { writeBackupBetweenQueries } from '../../../src/backup/between-queries.js';
import { restore } from '../../../src/backup/restore.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { SOURCE_TABLES } from '../../../src/database/tables.js';
import { idHash } from '../../../src/log/register/entry.js';
import { BulkPurgeRepository } from '../../../src/modules/admin/bulk-purge.repository.js';
import { HidingRepository } from '../../../src/modules/games/hiding.repository.js';
import { createLogger } from '../../../src/observability/logger.js';
import { startService } from '../../../src/service.js';
import { aDatabase, describeOnEmbedded, describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { aBotGame, aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, Api, eventually, expectStatus, NO_OUTAGES } from '../../support/service.js';
import { aScreenStream, aStream, metric, pad } from '../../support/stream.js';

const api = new Api();
const ADMIN = { token: ADMIN_TOKEN };
const AS_ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };
const folder = mkdtempSync(join(tmpdir(), 'finans-admin-'));
const log = [];

beforeAll(async () => {
  api.database = await aDatabase();
  const settings = { PORT: '0', FINANS_RATE_LIMIT: 'off', FINANS_ADMIN_TOKEN: ADMIN_TOKEN, ...NO_OUTAGES };
  const config = loadConfig({ ...settings, ...api.database.env });
  api.service = await startService(config, createLogger(config, { write: (line) => void log.push(JSON.parse(line)) }));
});
afterAll(async () => {
  await api.service.stop();
  await api.database.drop();
  rmSync(folder, { recursive: true });
}, 60_000);

const ids = (items) => items.map(({ id }) => id);
const statusOf = async (path, call = {}) => (await api.get(path, call)).status;
const hide = async ({ id }, hidden = true) =>
  expectStatus(await api.patch(`/v1/admin/games/${id}`, { hidden }, ADMIN), 200).body;
const purge = async ({ id }) => expectStatus(await api.delete(`/v1/admin/games/${id}`, ADMIN), 204);
const entryTypes = async ({ id }) =>
  (await api.all(`/v1/register/entries?gameHash=${idHash(id)}`)).map(({ entry }) => entry.type);
const opened = async (path, body, token?) =>
  new HostedGame(api, expectStatus(await api.post(path, body, { token }), 201).body);
const fork = (game, body = {}) => opened(`${game.path}/forks`, body, game.hostToken);
const imported = (file) => opened('/v1/imports', file);
const seen = (...games) => Promise.all(games.map(async ({ path }) => (await statusOf(path)) === 200));

async function finished(starting) {
  const game = await starting;
  await game.send(2, { type: 'resign' });
  return game;
}

describe('the admin token', () => {
  it('finds a name in private and hidden games, and in private clubs', async () => {
    const shown = await aLobby(api, { name: 'Grimrianen' }, 0);
    const closed = await aLobby(api, { access: 'private' }, 0);
    await closed.join('Den GRIMRIANE');
    const club = await aClub(api, { access: 'private' }, ['Grimrian']);
    const ofClub = await club.lobby(['Grimrian']);
    const named = await aClub(api, { name: 'Grimrians venner', access: 'public' }, []);
    await aLobby(api, { name: 'Pæn' }, 0);
    await hide(shown);

    const found = async (query) => ids(await api.all(`/v1/admin/${query}`, ADMIN));
    expect(await found('games?q=grimrian&limit=1')).toEqual(ids([ofClub, closed, shown]));
    expect(await found('games?q=rimrian&access=private&hidden=false')).toEqual(ids([ofClub, closed]));
    expect(await api.all('/v1/admin/games?hidden=true', ADMIN)).toMatchObject([{ id: shown.id, hidden: true }]);
    for (const query of ['q=grimrian&status=finished', 'q=%25', 'to=2000-01-01']) {
      expect(await found(`games?${query}`)).toEqual([]);
    }
    expect(await found('clubs?q=grimrian&limit=1')).toEqual(ids([named, club]));
    expect(await found('clubs?q=grimrian&access=private')).toEqual([club.id]);
    expect(await found('clubs?q=%25')).toEqual([]);
  });

  it('finds a club beyond the first stretch that it reads', async () => {
    await api.prisma.$executeRaw`INSERT INTO clubs (id, name, access, members, created_at)
      SELECT gen_random_uuid(), 'Gammel ' || n, 'private', 0, '2001-01-01'::timestamptz + n * interval '1 s'
      FROM generate_series(100, 700) AS n`;
    expect(await api.all('/v1/admin/clubs?q=gammel+100', ADMIN)).toMatchObject([{ name: 'Gammel 100' }]);
    expect(new Set(ids(await api.all('/v1/admin/clubs?q=gammel&limit=250', ADMIN))).size).toBe(601);
  });

  it('reads and follows what is private, but not from a link, and each use is logged', async () => {
    const club = await aClub(api, { access: 'private' });
    const game = await club.lobby(['Åse', 'Bo']);
    const { body, headers } = await api.get(`${game.path}/actions`, ADMIN);
    expect([body.actions, body.controls, headers['cache-control']]).toEqual([[], [], 'private, no-cache']);
    expect(ids(await club.all('/games', ADMIN))).toEqual([game.id]);
    expect(await statusOf(`${game.path}?token=${ADMIN_TOKEN}`)).toBe(404);
    expect(await statusOf(`${club.path}?token=${ADMIN_TOKEN}`)).toBe(401);
    expect((await api.post(`${game.path}/forks`, {}, ADMIN)).status).toBe(404);

    const { latest } = (await club.get('/feed', ADMIN)).body;
    const waiting = club.get(`/feed?after=${latest}&wait=20`, ADMIN);
    await eventually(async () => (await metric(api.url, 'finans_listeners')) === 1);
    await game.send('host', { type: 'start' });
    expect((await waiting).body.items[0]).toMatchObject({ game: game.id });

    const used = { level: 'info', msg: 'The admin token was used', method: 'GET' };
    expect(log).toContainEqual(expect.objectContaining({ ...used, route: '/v1/games/:id/actions', game: game.id }));
    expect(log).toContainEqual(expect.objectContaining({ ...used, route: '/v1/clubs/:id/games', club: club.id }));
    expect(JSON.stringify(log)).not.toContain(ADMIN_TOKEN);
  });

  it('replaces a lost club token, and no other', async () => {
    const club = await aClub(api, { access: 'private' });
    const { id: member, token: own } = club.members.Bo;
    for (const wanted of [{ member }, { member, keep: true }, { role: 'watch' }]) {
      expect((await club.post('/tokens', wanted, ADMIN)).status).toBe(403);
    }
    const { token } = expectStatus(await club.post('/tokens', {}, ADMIN), 201).body;
    expect([await statusOf(club.path, { token: club.token }), await statusOf(club.path, { token: own })]).toEqual([
      404, 200,
    ]);
    expectStatus(await club.post('/members', { name: 'Dorte' }, { token }), 201);
  });
});

describe('a hidden game', () => {
  it('is not there for a stranger, until it is shown again, and its own tokens work', async () => {
    const other = await aLobby(api, {}, 0);
    const game = await aLobby(api, { name: 'Skældsord', access: 'open' }, 1);
    await game.join('Slyngel');
    const listed = () =>
      Promise.all(
        ['', '?q=skældsord', '?player=slyngel'].map(async (query) =>
          ids(await api.all(`/v1/games${query}`)).includes(game.id),
        ),
      );
    expect(await hide(game)).toEqual({ id: game.id, hidden: true });
    await hide(game);

    expect(await listed()).toEqual([false, false, false]);
    for (const token of [undefined, other.hostToken]) {
      for (const route of ['', '/export', '/audit', '/stream', '/live', '/events?wait=1']) {
        expect([route, await statusOf(game.path + route, { token })]).toEqual([route, 404]);
      }
      for (const route of ['/forks', '/players', '/commands', '/rematch']) {
        const { status } = await api.post(game.path + route, route === '/players' ? { name: 'Fremmed' } : {}, {
          token,
        });
        expect([route, status]).toEqual([route, 404]);
      }
    }
    expect(await statusOf(`${game.path}?token=${game.watchToken}`)).toBe(200);
    expectStatus(await api.post(`${game.path}/players`, { name: 'Gæst' }, { token: game.inviteToken }), 201);
    expectStatus(await api.post('/v1/admin/rebuild', { game: game.id }, ADMIN), 200);
    expect(await seen(game)).toEqual([false]);

    for (const hidden of [false, true, false]) await hide(game, hidden);
    expect([await seen(game), await listed()]).toEqual([[true], [true, true, true]]);
    expect(await entryTypes(game)).toEqual(['opened', 'hidden', 'unhidden', 'hidden', 'unhidden']);
  });

  it('is refused without a plain yes or no, or a game', async () => {
    const { id } = await aLobby(api, {}, 0);
    for (const body of [{}, { hidden: 'true' }, { hidden: null }])
      expectStatus(await api.patch(`/v1/admin/games/${id}`, body, ADMIN), 400);
    for (const none of [randomUUID(), 'x'])
      expectStatus(await api.patch(`/v1/admin/games/${none}`, { hidden: true }, ADMIN), 404);
  });

  it('leaves what a public club shows a stranger, but not what it shows its members', async () => {
    const club = await aClub(api, { access: 'public' });
    const [game, kept] = [await club.start(['Åse', 'Carl']), await club.start(['Åse', 'Bo'])];
    await hide(game);
    const shown = async (token?) => {
      const routes = ['/games', '/feed?limit=1', `/feed?limit=1&member=${club.members.Åse.id}`];
      const lists = await Promise.all(routes.map((route) => club.all(route, { token })));
      return lists.map((items) => new Set(items.map((item) => item.game ?? item.id)));
    };
    expect(await shown()).toEqual(Array(3).fill(new Set([kept.id])));
    expect(await shown(club.members.Bo.token)).toEqual(Array(3).fill(new Set([game.id, kept.id])));
    expect((await club.all('/members', { token: undefined })).map(({ name }) => name).sort()).toEqual(['Bo', 'Åse']);
    expect(await statusOf(game.path, { token: club.members.Bo.token })).toBe(200);
  });

  async function endsStreams(on: Api) {
    const game = await aLobby(api, {}, 1);
    const { version } = await game.read();
    const url = on.url + game.path;
    const strangers = [await aStream(`${url}/stream`), await aScreenStream(`${url}/live`)];
    const others = [await aStream(`${url}/stream?token=${game.watchToken}`), await aStream(`${url}/stream`, AS_ADMIN)];
    const poll = on.get(`${game.path}/events?after=${version}&wait=20`);
    await eventually(async () => (await metric(on.url, 'finans_listeners')) === 5);
    await hide(game);
    await game.join('Hemmelig');
    expect((await poll).body.items).toEqual([]);
    for (const stream of strangers) {
      expect([await stream.closed, JSON.stringify(stream.events).includes('Hemmelig')]).toEqual([true, false]);
    }
    for (const stream of others) (await stream.reaches(version + 1)).close();
    expect((await on.get(game.path)).status).toBe(404);
  }

  it('ends a stranger’s streams and long polls, and no others', () => endsStreams(api));

  describeOnPostgres('with two instances', () => {
    it('ends them on the other too', async () => {
      const other = await new Api().start(api.database);
      await endsStreams(other).finally(() => other.service.stop());
    });
  });

  it('passes that on to later forks, imports and its rematch', async () => {
    const game = await finished(aStartedGame(api));
    const [earlier, file] = [await fork(game), await game.read('/export')];
    await hide(game);
    const later = [await fork(game), await imported(file), await opened(`${game.path}/rematch`, {}, game.hostToken)];
    expect(await seen(...later)).toEqual([false, false, false]);
    expect(await entryTypes(later[0])).toEqual(['opened', 'closed', 'hidden']);
    expect(await seen(earlier, await fork(earlier))).toEqual([true, true]);
  });

  it('passes that on to a fork that was under way', async () => {
    const game = await aLobby(api);
    jest.spyOn(api.service.app.get(HidingRepository), 'isWithdrawn').mockImplementationOnce(async () => {
      await hide(game);
      return false;
    });
    expect(await seen(await fork(game))).toEqual([false]);
  });
});

describe('a purge', () => {
  it('hides the copies and theirs, but no source or sibling, and is logged', async () => {
    const source = await aStartedGame(api);
    const [game, sibling] = [await fork(source), await fork(source)];
    const file = await game.read('/export');
    const [child, early, copy] = [await fork(game), await fork(game, { at: 1 }), await imported(file)];
    const grandchild = await fork(child, { at: 1 });
    await purge(game);
    expect(await seen(source, sibling)).toEqual([true, true]);
    expect(await seen(child, early, copy, grandchild, await imported(file))).toEqual(Array(5).fill(false));
    expect([await entryTypes(game), await entryTypes(grandchild)]).toEqual([
      ['opened', 'purged'],
      ['opened', 'hidden'],
    ]);
    expect(log).toContainEqual(expect.objectContaining({ level: 'info', msg: 'A game was purged', game: game.id }));
  });

  it('reaches through a copy that was purged earlier', async () => {
    const game = await fork(await aStartedGame(api));
    const between = await fork(game);
    const last = await fork(between);
    await purge(between);
    await hide(last, false);
    await purge(game);
    expect(await seen(last)).toEqual([false]);
  });
});

describe('a backup', () => {
  const download = async () => {
    const response = await fetch(`${api.url}/v1/admin/backup`, { headers: AS_ADMIN });
    expect([response.status, response.headers.get('cache-control')]).toEqual([200, 'no-store']);
    return Buffer.from(await response.arrayBuffer());
  };
  const rowsIn = (file: Buffer) =>
    gunzipSync(file)
      .toString()
      .split('\n')
      .filter((line) => /^\{"table":"(?!heartbeat)/.test(line));

  it('restores as of one moment, with what is hidden, though play went on, and not if it is cut off', async () => {
    const hidden = await aLobby(api);
    await hide(hidden);
    const game = await aStartedGame(api);
    let over = false;
    const [bytes] = await Promise.all([
      download().finally(() => (over = true)),
      (async () => {
        while (!over) await game.play(1);
      })(),
    ]);
    const [file, target] = [join(folder, 'backup'), await aDatabase()];
    const database = await openDatabase(loadConfig(target.env));
    writeFileSync(file, bytes.subarray(0, -1));
    await expect(restore(database, file)).rejects.toThrow('cut off');
    writeFileSync(file, bytes);
    await restore(database, file).finally(() => database.close());

    const restored = await new Api().start(target);
    try {
      expect((await restored.get(hidden.path)).status).toBe(404);
      expect((await restored.get(hidden.path, { token: hidden.hostToken })).status).toBe(200);
      expect((await restored.get(`${game.path}/audit`)).body).toMatchObject({ ok: true });
    } finally {
      await restored.service.stop();
      await target.drop();
    }
  }, 60_000);

  it('holds up no play while it is stalled, and holds nothing from after its start', async () => {
    const long = await aLobby(api);
    await pad(long, 20, { padding: Array.from({ length: 2000 }, () => randomUUID()).join() });
    const game = await aStartedGame(api);
    await api.get('/v1/register/checkpoint');
    const { version } = await game.read();
    const counts = {};
    for (const table of SOURCE_TABLES.filter((name) => name !== 'heartbeat')) {
      const [{ count }] = await api.prisma.$queryRawUnsafe<any>(`SELECT count(*)::integer FROM ${table}`);
      if (count > 0) counts[table] = count;
    }

    const pieces: Buffer[] = [];
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const reader = new Writable({
      write(piece, _encoding, done) {
        pieces.push(piece);
        void released.then(() => done());
      },
    });
    const { database } = api.service;
    const writing = (database.embedded ? writeBackupBetweenQueries : writeBackup)(database, () => reader);
    await eventually(async () => pieces.length > 0);
    await game.send((await game.read()).awaiting.seat, { type: 'roll' }, { key: 'later' });
    await aClub(api).then((club) => club.start(['Åse', 'Bo']));
    await api.get('/v1/register/checkpoint');
    release();
    expect(await writing).toEqual({ games: counts['games'], events: counts['events'] });

    const rows = rowsIn(Buffer.concat(pieces)).map((line) => JSON.parse(line));
    const found = {};
    for (const { table } of rows) found[table] = (found[table] ?? 0) + 1;
    expect(found).toEqual(counts);
    expect(rows.find(({ table, row }) => table === 'games' && row.id === game.id).row.version).toBe(version);
  });

  it('can be had again after a reader has hung up', async () => {
    const leaving = new AbortController();
    await fetch(`${api.url}/v1/admin/backup`, { headers: AS_ADMIN, signal: leaving.signal });
    leaving.abort();
    expect(rowsIn(await download()).length).toBeGreaterThan(0);
    expect(log.filter(({ level }) => level === 'error')).toEqual([]);
  });

  describeOnEmbedded('of the embedded database', () => {
    it('breaks the connection off if it fails on the way', async () => {
      const { prisma } = api;
      await prisma.$executeRaw`ALTER TABLE feed_members RENAME TO elsewhere`;
      const refused = await fetch(`${api.url}/v1/admin/backup`, { headers: AS_ADMIN });
      await prisma.$executeRaw`ALTER TABLE elsewhere RENAME TO feed_members`;
      expect([refused.status, refused.headers.get('content-disposition')]).toEqual([500, null]);

      const response = await fetch(`${api.url}/v1/admin/backup`, { headers: AS_ADMIN });
      await prisma.$executeRaw`DROP TABLE pg_temp.backup_club_players`;
      await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    });
  });
});

describe('a purge of old games', () => {
  const purges = async (body) =>
    expectStatus(await api.post('/v1/admin/purges', { endedBefore: '2100-01-01', ...body }, ADMIN), 200).body;

  it('takes no rated or unfinished game, says what it does, and can be repeated', async () => {
    await purges({});
    const club = await aClub(api);
    const [rated, playing] = [await club.play(['Åse', 'Bo']), await aStartedGame(api)];
    const [friendly, ofPeople] = [await club.play(['Åse', 'Bo'], { rated: false }), await finished(aStartedGame(api))];
    const copy = await fork(ofPeople, { at: 1 });
    const ofBots = await aBotGame(api, { end: { rounds: 1 } });
    await eventually(async () => (await ofBots.read()).status === 'finished');

    const all = { purged: ids([friendly, ofPeople, ofBots]), hidden: 1, remaining: 0 };
    expect(await purges({ dryRun: true })).toEqual({ ...all, dryRun: true });
    expect((await purges({ dryRun: true, endedBefore: (await friendly.read()).endedAt })).purged).toEqual([]);
    expect(await seen(ofPeople, copy)).toEqual([true, true]);

    expect(await purges({ botsOnly: true })).toEqual({ dryRun: false, purged: [ofBots.id], hidden: 0, remaining: 0 });
    expect(await purges({ limit: 1 })).toMatchObject({ purged: [friendly.id], remaining: 1 });
    expect(await purges({})).toMatchObject({ purged: [ofPeople.id], hidden: 1, remaining: 0 });
    expect(await purges({})).toMatchObject({ purged: [] });
    const statuses = await Promise.all([rated, playing, copy, ofPeople].map(({ path }) => statusOf(path, ADMIN)));
    expect([statuses, await seen(copy)]).toEqual([[200, 200, 200, 404], [false]]);
    expect(log.filter(({ msg }) => msg === 'A game was purged').map(({ game }) => game)).toEqual(
      expect.arrayContaining(all.purged),
    );
  });

  it('spares a game that is being played again by the time of its turn', async () => {
    const game = await aStartedGame(api);
    const copy = await fork(game);
    jest
      .spyOn(api.service.app.get(BulkPurgeRepository), 'ended')
      .mockResolvedValueOnce([{ id: game.id, endedAt: new Date(), matches: true }]);
    expect(await purges({})).toMatchObject({ purged: [] });
    expect(await seen(game, copy)).toEqual([true, true]);
  });

  it.each([
    {},
    { endedBefore: 'yesterday' },
    { endedBefore: 5 },
    { endedBefore: '2100-01-01', dryrun: true },
    { endedBefore: '2100-01-01', dryRun: 'true' },
  ])('refuses %j', async (body) => void expectStatus(await api.post('/v1/admin/purges', body, ADMIN), 400));
});
