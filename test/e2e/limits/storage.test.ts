import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { createClient } from '../../../src/client/index.js';
import { CONFIG } from '../../../src/config/injection.js';
import { QuotaService } from '../../../src/modules/limits/quota.service.js';
import { StorageRepository } from '../../../src/modules/limits/storage.repository.js';
import { committedContract } from '../../support/contract.js';
import { anExport } from '../../support/exports.js';
import { HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';
import { village } from '../../support/village.js';

const KEYS = ['the-first-key-of-this-test', 'the-second-key-of-this-test'];
const api = aService({
  FINANS_API_KEYS: KEYS.join(),
  FINANS_CREATE: 'key',
  FINANS_QUOTA_MB: '500',
  FINANS_TRUST_PROXY: 'loopback',
});
const provider = (type): any => api.service.app.get(type);
const keyed = (apiKey = KEYS[1]) => ({ headers: { 'x-api-key': apiKey } });
const created = async (path: string, body: object, call: object = keyed()) =>
  expectStatus(await api.post(path, body, call), 201).body;

async function aGame() {
  const game = new HostedGame(api, await created('/v1/games', {}));
  for (const name of ['Åse', 'Bo']) await game.join(name);
  await game.send('host', { type: 'start' });
  return game;
}

async function aClub() {
  const { club, clubToken } = await created('/v1/clubs', { name: 'Ligaen' });
  return { path: `/v1/clubs/${club.id}`, token: clubToken };
}

afterEach(() => jest.restoreAllMocks());

describe('with FINANS_CREATE=key', () => {
  const CLOSED = [
    'games',
    'clubs',
    'editions',
    'games/{id}/forks',
    'imports',
    'drafts/check',
    'drafts/trial',
    'audits',
  ];

  it('just the routes that create or examine something need a key, and the contract says so', async () => {
    const [refused, documented] = [[], []] as string[][];
    for (const [path, { post }] of Object.entries<any>(committedContract().document.paths)) {
      if (!post) continue;
      const { body } = await api.post(path.replace(/\{\w+\}/g, randomUUID()), {});
      if (body.code === 'key-required') refused.push(path.slice('/v1/'.length));
      if (post.security.some((way) => 'apiKey' in way)) documented.push(path.slice('/v1/'.length));
    }
    expect([refused.sort(), documented.sort()]).toEqual([CLOSED.toSorted(), CLOSED.toSorted()]);
  });

  it('each key works, also in the typed client, and any other is called wrong', async () => {
    for (const apiKey of KEYS) {
      const opened = await createClient({ baseUrl: api.url, apiKey }).post('/v1/games', { body: {} });
      expect(opened.game.status).toBe('lobby');
    }
    for (const wrong of [KEYS.join(), KEYS[0].slice(0, -1), KEYS[0].toUpperCase(), ADMIN_TOKEN]) {
      const { body } = await api.post('/v1/games', {}, keyed(wrong));
      expect(body).toMatchObject({ status: 401, code: 'key-required', detail: expect.stringContaining('is not one') });
    }
  });

  it('a browser may send the key, and read the refusal', async () => {
    const headers = { origin: 'https://example.com', 'access-control-request-method': 'POST' };
    const preflight = await fetch(`${api.url}/v1/games`, { method: 'OPTIONS', headers });
    expect(preflight.headers.get('access-control-allow-headers')).toContain('X-API-Key');
    expect((await api.post('/v1/games', {}, { headers })).headers['access-control-allow-origin']).toBe('*');
  });

  it('an upload is refused before its body is sent', async () => {
    const headers = { 'content-type': 'application/json', 'content-length': 100_000_000 };
    const sent = request(`${api.url}/v1/imports`, { method: 'POST', headers, agent: false });
    sent.on('error', () => {}).flushHeaders();
    const [{ statusCode }] = await once(sent, 'response');
    sent.destroy();
    expect(statusCode).toBe(401);
  });

  it('play, a rematch and a club’s own games need none', async () => {
    const [game, club] = [await aGame(), await aClub()];
    await game.send(1, { type: 'resign' });
    expect((await created(`${game.path}/rematch`, {}, { token: game.tokens[2] })).game.status).toBe('lobby');
    expect((await created(`${club.path}/games`, {}, { token: club.token })).game.status).toBe('lobby');
  });
});

describe('the quota', () => {
  it('charges nothing for what a key creates, nor for the play in it', async () => {
    const charge = jest.spyOn(provider(QuotaService), 'charge');
    await (await aGame()).send(1, { type: 'roll' });
    await created('/v1/imports', anExport());
    expect(charge).not.toHaveBeenCalled();
  });

  /** What the work is charged, over what the database's files grow by. */
  async function chargedOverStored(times: number, work: () => Promise<unknown>) {
    const storage = provider(StorageRepository);
    // A table's first rows bring whole pages, and maps of them.
    await work();
    const [charge, before] = [jest.spyOn(provider(QuotaService), 'charge'), await storage.fileBytes()];
    for (let number = 0; number < times; number++) await work();
    await eventually(async () => (await api.prisma.outboxNote.count()) === 0);
    const charged = charge.mock.calls.reduce((sum, [, { bytes = 0 }]: any) => sum + bytes, 0);
    const stored = (await storage.fileBytes()) - before;
    charge.mockRestore();
    return charged / stored;
  }

  it('charges about what a lobby takes on disk', async () => {
    const { path, token } = await aClub();
    const ratio = await chargedOverStored(40, () => created(`${path}/games`, {}, { token, key: randomUUID() }));
    expect(ratio).toBeGreaterThan(0.6);
    expect(ratio).toBeLessThan(2);
  });

  it('charges about what play takes on disk', async () => {
    const { path, token } = await aClub();
    const ratio = await chargedOverStored(2, async () => {
      const options = { botPauseMs: 0, end: { rounds: 20 }, rules: { startingCash: 100_000 } };
      const game = new HostedGame(api, await created(`${path}/games`, options, { token }));
      for (const bot of ['cautious', 'investor']) await game.join(bot, { bot });
      await game.send('host', { type: 'start' });
      await eventually(async () => (await game.read('', 'host')).status === 'finished');
    });
    expect(ratio).toBeGreaterThan(0.6);
    expect(ratio).toBeLessThan(2);
  });
});

describe('the database', () => {
  const gauge = async (name: string) => Number((await api.get('/metrics')).text.match(`\n${name} (.*)`)![1]);
  afterAll(() => void (provider(CONFIG).maxDatabaseBytes = null));

  it('is in the metrics', async () => {
    const [games, bytes] = [await api.prisma.game.count(), await gauge('finans_stored_bytes')];
    expect(await gauge('finans_games')).toBe(games);
    const [{ size }]: any = await api.prisma.$queryRaw`SELECT pg_database_size(current_database())::float8 AS size`;
    expect(bytes / size).toBeGreaterThan(0.8);
  });

  it('takes nothing new past its limit, lets games go on, and has room again after a purge', async () => {
    const [running, club, storage] = [await aGame(), await aClub(), provider(StorageRepository)];
    const used = async () => (await storage.fileBytes()) - (await storage.reusableBytes());
    const [before, imports] = [await used(), []];
    const exported = anExport();
    while ((await used()) < before + 1_000_000) imports.push((await created('/v1/imports', exported)).game.id);
    provider(CONFIG).maxDatabaseBytes = before + 500_000;
    const status = async () => (await api.post('/v1/clubs', { name: 'Ny' }, keyed())).status;
    await eventually(async () => (await status()) === 507);

    const games = await api.prisma.game.count();
    for (const [path, body] of [
      ['/v1/games', {}],
      ['/v1/editions', village()],
      ['/v1/imports', exported],
      [`${running.path}/forks`, {}],
      [`${club.path}/games`, {}],
      [`${club.path}/members`, { name: 'Bo' }],
    ] as const) {
      const token = path.startsWith(club.path) ? club.token : undefined;
      expect((await api.post(path, body, { ...keyed(), token })).body).toMatchObject({ code: 'database-full' });
    }
    expect(await api.prisma.game.count()).toBe(games);
    await running.send(1, { type: 'roll' });
    await created(`${club.path}/tokens`, {}, { token: club.token });

    for (const id of imports) expectStatus(await api.delete(`/v1/admin/games/${id}`, { token: ADMIN_TOKEN }), 204);
    await eventually(async () => (await status()) === 201);
  });
});
