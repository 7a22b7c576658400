import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { EventStore } from '../../../src/event-store/event-store.js';
import { EditionsRepository } from '../../../src/modules/editions/editions.repository.js';
import { aDatabase, describeOnPostgres } from '../../support/database.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';
import { sha256 } from '../../support/verifier.js';
import { village } from '../../support/village.js';

const api = aService();
const admin = { token: ADMIN_TOKEN };
let bank = 7_000_000;
const anEdition = () => ({ ...village(), bank: bank++ });
const upload = async (edition: object, query = '') =>
  expectStatus(await api.post(`/v1/editions${query}`, edition), 201);
const stored = async (query = '?listed=true') => (await upload(anEdition(), query)).body.id;
const listed = async () => (await api.all('/v1/editions')).map(({ id }) => id);
const remove = (id: string) => api.delete(`/v1/admin/editions/${id}`, admin);

afterEach(() => jest.restoreAllMocks());

it('lists an upload only if it asks, and answers the same whether or not it was stored', async () => {
  const edition = anEdition();
  const { body } = await upload(edition);
  expect((await (await aLobby(api, { edition: body.id })).read()).edition).toBe(body.id);
  expect((await upload(edition, '?listed=false')).body).toEqual(body);
  expect(await listed()).not.toContain(body.id);
  expectStatus(await api.post('/v1/editions?listed=yes', edition), 400);

  await api.prisma.edition.update({ where: { hash: body.id }, data: { createdAt: new Date('2001-01-01') } });
  expect((await upload(edition, '?listed=true')).body).toEqual(body);
  await upload(edition);
  const [, newest] = await api.all('/v1/editions');
  expect(newest).toMatchObject({ id: body.id, addedAt: expect.not.stringContaining('2001') });
});

it('does not list the edition of an import', async () => {
  const game = await aStartedGame(api, { edition: await stored() });
  const [exported, { edition }] = [await game.read('/export'), await game.read()];
  expectStatus(await api.delete(`/v1/admin/games/${game.id}`, admin), 204);
  expectStatus(await remove(edition), 204);
  expectStatus(await api.post('/v1/imports', exported), 201);
  expectStatus(await api.get(`/v1/editions/${edition}`), 200);
  expect(await listed()).not.toContain(edition);
});

describe('the admin', () => {
  it('removes an edition that no game uses, though it is cached', async () => {
    const id = await stored();
    expectStatus(await remove(id), 204);
    for (const answer of [api.get(`/v1/editions/${id}`), api.post('/v1/games', { edition: id }), remove(id)]) {
      expect((await answer).body.code).toBe('edition-not-found');
    }
  });

  it('unlists for good one that a game uses', async () => {
    const edition = anEdition();
    const { id } = (await upload(edition, '?listed=true')).body;
    await aLobby(api, { edition: id, access: 'private' });
    expectStatus(await remove(id), 204);
    expectStatus(await api.get(`/v1/editions/${id}`), 200);
    await upload(edition, '?listed=true');
    expect(await listed()).not.toContain(id);
  });

  it('keeps one whose game is restored and not yet rebuilt', async () => {
    const edition = await stored();
    const { id: gameId } = await aLobby(api, { edition }, 0);
    await api.prisma.staleProjection.create({ data: { gameId, tableName: '*' } });
    await api.prisma.gameListing.delete({ where: { gameId } });
    expectStatus(await remove(edition), 204);
    expectStatus(await api.get(`/v1/editions/${edition}`), 200);
  });

  it('cannot remove the built-in edition', async () => {
    for (const id of ['standard', (await api.get('/v1/editions/standard')).body.hash]) {
      expect((await remove(id)).body).toMatchObject({ status: 400, detail: expect.stringContaining('built-in') });
    }
  });

  it('stops a game whose edition goes just before it commits', async () => {
    const [edition, store, games] = [await stored(), api.service.app.get(EventStore), await api.prisma.game.count()];
    const append = store.append.bind(store);
    jest.spyOn(store, 'append').mockImplementationOnce(async (wanted) => (await remove(edition), append(wanted)));
    expect((await api.post('/v1/games', { edition })).body.code).toBe('edition-not-found');
    expect(await api.prisma.game.count()).toBe(games);
  });

  describeOnPostgres('beside another instance', () => {
    it('waits for a game that is being committed, and keeps its edition', async () => {
      const [edition, store] = [await stored(), api.service.app.get(EventStore)];
      let removal;
      const isWaiting = async () =>
        (
          await api.prisma.$queryRaw<object[]>`
          SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
        ).length > 0;
      jest.spyOn(store, 'append').mockImplementationOnce((wanted) =>
        api.prisma.$transaction(async (transaction) => {
          const outcome = await new EventStore(transaction as any).append(wanted);
          removal = api.service.app.get(EditionsRepository).remove(edition);
          await eventually(isWaiting);
          return outcome;
        }),
      );
      expectStatus(await api.post('/v1/games', { edition }), 201);
      await removal;
      expectStatus(await api.get(`/v1/editions/${edition}`), 200);
    });
  });
});

describeOnPostgres('a restore', () => {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  const file = join(folder, 'finans.backup');
  afterAll(() => rmSync(folder, { recursive: true }));

  async function listingsAfterRestore(hashes: string[]) {
    const database = await aDatabase();
    const opened = await openDatabase(loadConfig(database.env));
    try {
      await restore(opened, file);
      const rows = await opened.prisma.edition.findMany({ select: { hash: true, listing: true } });
      return hashes.map((hash) => rows.find((row) => row.hash === hash)?.listing);
    } finally {
      await opened.close();
      await database.drop();
    }
  }

  it('keeps what is listed, and from an older backup unlists what only private games use', async () => {
    const editions = [await stored(''), await stored(), await stored(), await stored(), await stored()];
    const [, secret, shared, forked, barred] = editions;
    for (const edition of [secret, shared]) await aLobby(api, { edition, access: 'private' }, 0);
    for (const edition of [shared, barred]) await aLobby(api, { edition }, 0);
    await remove(barred);
    const parent = await aStartedGame(api, { edition: forked });
    expectStatus(await api.post(`${parent.path}/forks`, { access: 'private' }), 201);
    await api.delete(`/v1/admin/games/${parent.id}`, admin);

    await backUp(api.service.database, file);
    expect(await listingsAfterRestore(editions)).toEqual(['unlisted', 'listed', 'listed', 'listed', 'barred']);

    const lines = gunzipSync(readFileSync(file))
      .toString()
      .replace(/\{"end":true.*\n/, '');
    const older = lines.replace(/,"listing":"\w+"/g, '');
    writeFileSync(file, gzipSync(`${older}${JSON.stringify({ end: true, sha256: sha256(older) })}\n`));
    expect(await listingsAfterRestore(editions)).toEqual(['listed', 'unlisted', 'listed', 'unlisted', 'listed']);
  });
});
