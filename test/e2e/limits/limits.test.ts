import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { EventStore } from '../../../src/event-store/event-store.js';
import { RefereeService } from '../../../src/modules/commands/referee.service.js';
import { QuotaService, type Cost } from '../../../src/modules/limits/quota.service.js';
import { BodyLimiter } from '../../../src/modules/limits/body-limiter.service.js';
import { WorkloadService } from '../../../src/modules/limits/workload.service.js';
import { anExport } from '../../support/exports.js';
import { village } from '../../support/village.js';
import { aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { aService, eventually, expectStatus } from '../../support/service.js';

const MIB = 1024 * 1024;
const api = aService({ FINANS_RATE_LIMIT: 'on', FINANS_TRUST_PROXY: 'loopback' });
const from = (address: string, more = {}) => ({ headers: { 'x-forwarded-for': address }, ...more });
const provider = (type): any => api.service.app.get(type);

/** Its banker has bought a car and undone it 501 times, so its ledger is longer than a page. */
let long: HostedGame;
beforeAll(async () => {
  long = await aStartedGame(api, { chance: 'table' });
  for (let count = 0; count < 1002; count++) {
    const command = count % 2 === 0 ? { type: 'buy-car', seat: 1 } : { type: 'undo' };
    await provider(RefereeService).submit(long.id, { order: () => ({ actor: 'host', command }) });
  }
});
afterEach(() => jest.restoreAllMocks());

/** A request that the test writes the body of, if it has one, and may hang up. */
async function begun(path: string, address: string, length?: number) {
  const headers = { 'x-forwarded-for': address, 'content-type': 'application/json', 'content-length': length ?? 0 };
  const arrived = once(api.service.app.getHttpServer(), 'request');
  const sent = request(api.url + path, { method: length ? 'POST' : 'GET', headers, agent: false });
  sent.on('error', () => {}).flushHeaders();
  const [, response] = await arrived;
  return { sent, hangUp: () => (sent.destroy(), once(response, 'close')) };
}

describe('a ledger of more than a page, as CSV', () => {
  const csv = (query = '', headers = {}) => fetch(`${api.url}${long.path}/ledger?format=csv${query}`, { headers });

  it('has one heading and every transfer once', async () => {
    const text = Buffer.from(await (await csv()).arrayBuffer()).toString();
    const [heading, ...rows] = text.split('\r\n').slice(0, -1);
    expect(heading).toBe(
      '\ufeffversion,from,to,amount,reason,rule,fromName,toName,at,round,square,share,bond,card,atUtc',
    );
    expect(rows.map((row) => Number(row.split(',')[0]))).toEqual((await long.all('/ledger')).map((row) => row.version));
    expect(rows.filter((row) => row.includes(',undo,'))).toHaveLength(501);
    expect(text.lastIndexOf('\ufeff')).toBe(0);
  });

  it('gets 304 until the game, the language or the query changes', async () => {
    const statusOf = async (query: string, etag: string) => {
      const answer = await csv(query, { 'if-none-match': etag });
      await answer.arrayBuffer();
      return answer.status;
    };
    const first = await csv();
    await first.arrayBuffer();
    const etag = first.headers.get('etag')!;
    expect(await statusOf('', etag)).toBe(304);
    for (const query of ['&lang=da', '&account=seat:1:cash']) expect(await statusOf(query, etag)).toBe(200);
    await long.send('host', { type: 'buy-car', seat: 1 });
    expect(await statusOf('', etag)).toBe(200);
  });
});

describe('while an address has filled its part of the queue', () => {
  const address = '192.0.2.1';
  let goOn, waiting;
  beforeAll(() => {
    const gate = new Promise((resolve) => (goOn = resolve));
    const leaving = new AbortController();
    const step = () =>
      provider(WorkloadService).step({ address, signal: leaving.signal }, () => gate.then(() => leaving.abort()));
    waiting = Promise.allSettled(Array.from({ length: 1000 }, step));
  });
  afterAll(() => (goOn(), waiting));

  it.each([
    'ledger',
    'ledger?format=csv',
    'wealth',
    'story',
    // An undo of its lines may stand anywhere in the rest of a table game's log.
    'story?limit=100',
    'events',
    'events?seat=2&limit=1',
    'events?type=game-finished&limit=1',
  ])("its /%s is refused, and another's is not", async (route) => {
    const refused = await api.get(`${long.path}/${route}`, from(address));
    expect(refused.body).toMatchObject({ status: 429, limit: 1000 });
    expectStatus(await api.get(`${long.path}/${route}`, from('192.0.2.2')), 200);
  });

  it('its small reads are answered', async () => {
    const after = (await long.read()).version - 50;
    const recent = ['ledger?format=csv&', 'wealth?', 'story?', 'events?seat=2&'].map(
      (route) => `/${route}after=${after}`,
    );
    for (const route of ['', '/balances', '/events?limit=100', '/ledger?limit=100', ...recent]) {
      expectStatus(await api.get(long.path + route, from(address)), 200);
    }
  });

  it('its export waits, and is whole', async () => {
    const answer = await fetch(`${api.url}${long.path}/export`, from(address));
    goOn();
    const { events, receipt } = await answer.json();
    expect(events).toHaveLength(receipt.version);
  });
});

describe('work stops when its caller hangs up', () => {
  const address = '192.0.2.3';
  /** Runs once the address's earlier work has ended. */
  const afterIts = (lane: 'job' | 'step') =>
    provider(WorkloadService)[lane]({ address, signal: new AbortController().signal }, async () => {});

  it.each([
    ['export', 'step'],
    ['wealth', 'step'],
    ['audit', 'job'],
    ['forks', 'job'],
  ] as const)('on /%s, after the page that it was at', async (route, lane) => {
    const [store, games] = [provider(EventStore), await api.prisma.game.count()];
    const pages = store.pages.bind(store);
    let [read, goOn] = [0, (): void => {}];
    const gate = new Promise<void>((resolve) => (goOn = resolve));
    jest.spyOn(store, 'pages').mockImplementation(async function* (...range) {
      for await (const page of pages(...range)) {
        read++;
        yield await gate.then(() => page);
      }
    });
    const { sent, hangUp } = await begun(`${long.path}/${route}`, address, route === 'forks' ? 2 : undefined);
    sent.end(route === 'forks' ? '{}' : '');
    await eventually(async () => read === 1);
    await hangUp();
    goOn();
    for (let round = 0; round < 2; round++) await afterIts(lane);
    expect([read, await api.prisma.game.count()]).toEqual([1, games]);
  });

  it.each(['imports', 'audits'])('on /%s, whose body is counted until then', async (route) => {
    const [body, games] = [JSON.stringify(anExport()), await api.prisma.game.count()];
    const [workload, { capacity }] = [provider(WorkloadService), provider(BodyLimiter)];
    let goOn, outcome;
    const gate = new Promise((resolve) => (goOn = resolve));
    const job = jest.spyOn(workload, 'job').mockImplementationOnce((_caller, work: any) => (outcome = gate.then(work)));
    const { sent, hangUp } = await begun(`/v1/${route}`, address, Buffer.byteLength(body));
    sent.end(body);
    await eventually(async () => job.mock.calls.length === 1);
    await hangUp();
    expect(capacity.heldBy(address)).toBeGreaterThanOrEqual(body.length);
    goOn();
    await expect(outcome).rejects.toThrow('The caller has gone.');
    await eventually(async () => capacity.heldBy(address) === 0);
    expect(await api.prisma.game.count()).toBe(games);
  });
});

describe('uploads that stall', () => {
  const held = (address: string) => provider(BodyLimiter).capacity.heldBy(address);

  it('hold what they have sent, not what they declare, and lock nobody out', async () => {
    const address = '192.0.2.4';
    const stalled = [];
    for (let count = 0; count < 3; count++) stalled.push(await begun('/v1/imports', address, 200 * MIB));
    for (const { sent } of stalled) sent.write('{');
    const large = Buffer.from(JSON.stringify(anExport()).padEnd(5 * MIB));
    expectStatus(await api.post('/v1/imports', large, from(address)), 201);
    for (const { sent } of stalled) sent.destroy();
    await eventually(async () => held(address) === 0);
  });

  it("get an address's bodies refused on every route past 48 MiB, but not its commands, nor another's bodies", async () => {
    const address = '192.0.2.5';
    provider(BodyLimiter).capacity.take(address, 48 * MIB + 1, 1);
    for (const path of ['/v1/imports', '/v1/audits', '/v1/editions', '/v1/games']) {
      expect((await api.post(path, '{}'.padEnd(2000), from(address))).body).toMatchObject({
        status: 429,
        limit: 48 * MIB,
      });
    }
    await long.send('host', { type: 'undo' }, from(address));
    expectStatus(await api.post('/v1/games', '{}'.padEnd(2000), from('192.0.2.6')), 201);
  });
});

describe('what an address may store in an hour', () => {
  /** Twice the quota is a debt that takes an hour to earn back. */
  const overdraw = (address: string, cost: Cost) => provider(QuotaService).charge(address, cost, 2);
  const anEdition = (bank: number) => ({ ...village(), bank });
  const copies = (): [string, object][] => [
    [`${long.path}/forks`, { at: 13 }],
    ['/v1/imports', anExport()],
  ];

  it.each([
    ['games', 10_000, 'new games, forks and imports', '198.51.100.1', (): any => [['/v1/games', {}], ...copies()]],
    ['events', 10_000_000, 'events of play in its games', '198.51.100.2', () => [['/v1/games', {}], ...copies()]],
    ['editions', 1000, 'new editions', '198.51.100.3', () => [['/v1/editions', anEdition(7_000_001)]]],
    [
      'bytes',
      500_000_000,
      'bytes on disk',
      '198.51.100.4',
      () => [['/v1/editions', anEdition(7_000_002)], ['/v1/clubs', { name: 'Ligaen' }], ...copies()],
    ],
  ])('ends with its %s, but not for another address', async (quota, limit, words, address, requests) => {
    overdraw(address, { [quota]: limit });
    for (const [path, body] of requests()) {
      const games = await api.prisma.game.count();
      const { body: refusal, headers } = expectStatus(await api.post(path, body, from(address)), 429);
      const wait = `There is room again in ${headers['retry-after']} s.`;
      expect(refusal).toMatchObject({ limit, detail: `An address may store ${limit} ${words} an hour. ${wait}` });
      expect(await api.prisma.game.count()).toBe(games);
      expectStatus(await api.post(path, body, from('198.51.100.99')), 201);
    }
  });

  it('still gets a repeat, and an edition that is stored already', async () => {
    const address = '198.51.100.5';
    const requests = [['/v1/games', {}], ['/v1/editions', anEdition(7_000_003)], ...copies()] as [string, object][];
    const key = randomUUID();
    for (const [path, body] of requests) expectStatus(await api.post(path, body, from(address, { key })), 201);
    overdraw(address, { games: 10_000, editions: 1000 });
    for (const [path, body] of requests) expectStatus(await api.post(path, body, from(address, { key })), 201);
    expectStatus(await api.post('/v1/editions', anEdition(7_000_003), from(address)), 201);
  });

  it('slows its games of bots alone to a move a minute once it is past its events, but not those with people', async () => {
    const address = '198.51.100.7';
    const open = async () =>
      new HostedGame(api, (await api.post('/v1/games', { botPauseMs: 1000 }, from(address))).body);
    const [ofBots, withPerson] = [await open(), await open()];
    overdraw(address, { events: 10_000_000 });
    const firstPause = async (game: HostedGame, second: object) => {
      await game.join('Åse', { bot: 'cautious' });
      await game.join('Bo', second);
      const append = jest.spyOn(provider(EventStore), 'append');
      await game.send('host', { type: 'start' });
      const [{ dueAt, events }]: any = append.mock.calls.find(([appended]: any) => appended.game === game.id);
      return Date.parse(dueAt) - Date.parse(events[0].at);
    };
    expect(await firstPause(ofBots, { bot: 'cautious' })).toBe(60_000);
    expect(await firstPause(withPerson, { bot: undefined })).not.toBe(60_000);
  });

  it('takes its own moves until it has overdrawn too, and its opponent’s even then', async () => {
    const address = '198.51.100.8';
    const game = new HostedGame(api, (await api.post('/v1/games', {}, from(address))).body);
    overdraw(address, { bytes: 500_000_000 });
    const charge = jest.spyOn(provider(QuotaService), 'charge');
    const join = (name: string, sender: string) =>
      api.post(`${game.path}/players`, { name }, from(sender, { token: game.inviteToken }));
    expectStatus(await join('Åse', address), 201);
    const [, cost]: any = charge.mock.calls.find(([payer]) => payer === address);
    expect(cost.overdraft).toBe(cost.bytes);
    overdraw(address, { overdraft: 250_000_000 });
    expect((await join('Bo', address)).body).toMatchObject({ status: 429, limit: 250_000_000 });
    expectStatus(await join('Bo', '198.51.100.99'), 201);
  });

  it('counts what bots go on to store against the address that opened their game', async () => {
    const charge = jest.spyOn(provider(QuotaService), 'charge');
    const opened = await api.post('/v1/games', { end: { rounds: 2 } }, from('198.51.100.6'));
    const game = new HostedGame(api, opened.body);
    for (const bot of ['cautious', 'investor']) await game.join(bot, { bot });
    await game.send('host', { type: 'start' });
    await eventually(async () => (await game.read()).status === 'finished');
    const played = (await game.read()).version - opened.body.game.version;
    const charged = () =>
      charge.mock.calls.reduce((sum, [payer, cost]: any) => sum + (payer === '198.51.100.6' ? cost.events : 0), 0);
    await eventually(async () => charged() === played);
  });
});
