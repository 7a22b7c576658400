import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { EventStore } from '../../../src/event-store/event-store.js';
import { loadConfig } from '../../../src/config/config.js';
import { createLogger } from '../../../src/observability/logger.js';
import { startService } from '../../../src/service.js';
import { EMPTY_LOG } from '../../../src/log/size.js';
import { aDatabase } from '../../support/database.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { RemoteApi } from '../../support/processes.js';
import { Api, aService, eventually } from '../../support/service.js';
import { aStream, metric, range } from '../../support/stream.js';

afterEach(() => jest.restoreAllMocks());

describe('a service with the default limits', () => {
  const lines: string[] = [];
  let database, service, api;
  beforeAll(async () => {
    database = await aDatabase();
    const config = loadConfig({ ...database.env, PORT: '0' });
    service = await startService(config, createLogger(config, { write: (line) => lines.push(line) }));
    api = new RemoteApi(service.url);
  });
  afterAll(async () => {
    await service.stop();
    await database.drop();
  });

  const logged = (requestId) => lines.map((line) => JSON.parse(line)).filter((entry) => entry.requestId === requestId);

  it.each(['/health', '/health/live', '/health/ready'])('answers %s', async (path) => {
    expect(await api.get(path)).toMatchObject({ status: 200, body: { status: 'ok' } });
  });

  it('counts commands by outcome, their latency, conflicts and listeners', async () => {
    const game = await aStartedGame(api);
    const { version } = await game.read();
    await game.try(2, { type: 'roll' });
    await game.try(1, { type: 'roll', expectedVersion: 1 });
    await game.try(1, { type: 'fly' });
    await game.send(1, { type: 'roll' }, { key: 'once' });
    await game.send(1, { type: 'roll' }, { key: 'once' });
    const events = (await game.read()).version;
    const late = { ...(await game.all('/events'))[0], version: version + 1 };
    const append = {
      game: game.id,
      expected: { version, hash: '' },
      events: [late],
      size: EMPTY_LOG,
      dueAt: null,
      writes: [],
    };
    const conflicts = await metric(api.url, 'finans_append_conflicts_total');
    await service.app.get(EventStore).append(append);
    const stream = await aStream(`${api.url}${game.path}/stream`);

    const expected = {
      'finans_commands_total{outcome="accepted"}': 2,
      'finans_commands_total{outcome="replayed"}': 1,
      'finans_commands_total{outcome="refused"}': 1,
      'finans_commands_total{outcome="stale"}': 1,
      'finans_commands_total{outcome="invalid"}': 1,
      'finans_http_requests_total{route="/v1/games/:id/players",status="201"}': 2,
      finans_command_duration_seconds_count: 6,
      finans_append_conflicts_total: conflicts + 1,
      finans_events_total: events,
      finans_listeners: 1,
    };
    for (const [series, value] of Object.entries(expected))
      expect([series, await metric(api.url, series)]).toEqual([series, value]);
    stream.close();
    expect((await api.get('/metrics')).headers['content-type']).toMatch(/^text\/plain/);
  });

  it.each([
    ['GET', '/v1/games'],
    ['GET', '/v1/nowhere'],
    ['GET', '/v1/games/%zz'],
    ['OPTIONS', '/v1/games'],
  ])('sends security headers, CORS and the request id with %s %s', async (method, path) => {
    const headers = { origin: 'https://example.com', 'access-control-request-method': 'POST', 'x-request-id': 'a-1' };
    expect(Object.fromEntries((await fetch(api.url + path, { method, headers })).headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'access-control-allow-origin': '*',
      'access-control-expose-headers': expect.stringContaining('X-Request-Id'),
      'x-request-id': 'a-1',
    });
  });

  it.each(['<b>"', 'x'.repeat(129)])('makes its own request id in place of %s', async (id) => {
    const { headers } = await api.get('/health', { headers: { 'X-Request-Id': id } });
    expect(headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
  });

  it('logs a refusal under its request id, and no success', async () => {
    const game = await aStartedGame(api);
    const accepted = await game.try(1, { type: 'roll' });
    const refused = await game.try(1, { type: 'start' });
    expect(await eventually(async () => logged(refused.headers['x-request-id'])[0])).toMatchObject({
      level: 'info',
      route: '/v1/games/:id/commands',
      game: game.id,
      status: 403,
      code: 'forbidden',
    });
    expect(logged(accepted.headers['x-request-id'])).toEqual([]);
  });

  it('logs no token, key or seed, even when the database quotes one', async () => {
    const key = randomUUID();
    const game = await aLobby(api);
    const { prisma } = service.database;
    const { seed } = await prisma.seed.findUnique({ where: { gameId: game.id } });
    await api.get(`${game.path}/events?limit=0&token=${game.watchToken}`);
    await api.get(`/v1/games/${game.hostToken}`);
    jest
      .spyOn(service.app.get(EventStore), 'append')
      .mockImplementationOnce(() => prisma.$queryRaw`SELECT ${seed}::text::boolean`)
      .mockRejectedValueOnce(new Error(`Failed at ?token=${game.watchToken}`));
    for (const expected of [{ sqlState: '22P02' }, { message: 'Failed at ?token=watch_[hidden]' }]) {
      const { status, headers } = await game.try('host', { type: 'start' }, { key });
      expect(status).toBe(500);
      expect(logged(headers['x-request-id'])[0]).toMatchObject({ level: 'error', err: expected });
    }
    for (const secret of [key, seed, game.hostToken, game.watchToken]) expect(lines.join()).not.toContain(secret);
  });

  const POST = 'POST /v1/games HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n';
  async function expectRefusal(url, sent, status, code) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.write(sent);
    const [head, body] = (await text(socket)).split('\r\n\r\n');
    expect(head).toMatch(new RegExp(`^HTTP/1.1 ${status} .*content-type: application/problem\\+json`, 's'));
    expect(JSON.parse(body)).toMatchObject({ status, code });
  }

  it.concurrent.each([
    ['what is not HTTP', 'hello\r\n\r\n', 400, 'malformed-request'],
    ['a bad address', 'GET /v1/games/%zz HTTP/1.1\r\nConnection: close\r\n\r\n', 400, 'malformed-request'],
    ['an unknown expectation', `${POST}Expect: miracles\r\n\r\n`, 400, 'malformed-request'],
    ['too large a header', `${POST}Cookie: ${'x'.repeat(17_000)}\r\n\r\n`, 431, 'headers-too-large'],
    ['too large a body, before it comes', `${POST}Content-Length: 65537\r\n\r\n`, 413, 'body-too-large'],
  ])('refuses %s with a problem document', (_what, sent, status, code) => expectRefusal(api.url, sent, status, code));

  it.each([
    ['a bad address', '/v1/games?token=ÿ HTTP/1.1', 400],
    ['an unknown expectation', '/v1/games HTTP/1.1\r\nExpect: miracles', 400],
    ['too large a header', `/v1/games HTTP/1.1\r\nCookie: ${'x'.repeat(17_000)}`, 431],
  ])('refuses a HEAD request with %s, and sends no body', async (_what, sent, status) => {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
    socket.write(`HEAD ${sent}\r\n\r\n`, 'latin1');
    expect((await text(socket)).split('\r\n\r\n')).toEqual([expect.stringMatching(`^HTTP/1.1 ${status} `), '']);
  });

  // Last, and on a service of its own, since a slow machine could run the other tests into this timeout.
  it('refuses slow headers and a slow body with a problem document', async () => {
    await service.stop();
    ({ service } = await new Api({ FINANS_REQUEST_TIMEOUT_SECONDS: '1' }).start(database));
    const slow = [POST, `${POST}Content-Length: 2\r\n\r\n{`];
    await Promise.all(slow.map((sent) => expectRefusal(service.url, sent, 408, 'request-timeout')));
  });
});

describe('limits by caller', () => {
  const api = aService({
    FINANS_RATE_LIMIT: '4',
    FINANS_TRUST_PROXY: 'loopback',
    FINANS_MAX_LISTENERS_PER_ADDRESS: '1',
  });
  const from = (address, token?) => ({ token, headers: { 'X-Forwarded-For': address } });

  /** Sends until one is refused, and gives that answer. */
  async function flood(path, callFor) {
    for (let sent = 0; sent < 500; sent++) {
      const answer = await api.get(path, callFor(sent));
      if (answer.status === 429) return answer;
    }
    throw new Error('None was refused');
  }

  /** So that no allowance grows back, however slow the machine. */
  const stopTime = () => jest.spyOn(performance, 'now').mockReturnValue(performance.now());

  it('refuses an address, but not another, a token that it has used, or its health checks', async () => {
    const { game, hostToken } = (await api.post('/v1/games', {}, from('192.0.2.1'))).body;
    const path = `/v1/games/${game.id}`;
    await api.get(path, from('192.0.2.1', hostToken));
    stopTime();
    expect(await flood(path, () => from('192.0.2.1'))).toMatchObject({
      body: { code: 'rate-limited', limit: 4 },
      headers: { 'retry-after': '1', 'access-control-allow-origin': '*' },
    });
    expect((await api.get(path, from('192.0.2.2'))).status).toBe(200);
    expect((await api.get(path, from('192.0.2.1', hostToken))).status).toBe(200);
    expect((await api.get('/health', from('192.0.2.1'))).status).toBe(200);
    expect((await api.get('/v1/games', from('192.0.2.1', hostToken))).status).toBe(429);

    jest.restoreAllMocks();
    await eventually(async () => (await api.get(path, from('192.0.2.1'))).status === 200);
  });

  it('refuses a token from whatever address it comes', async () => {
    const { game, watchToken } = (await api.post('/v1/games', {}, from('192.0.2.3'))).body;
    stopTime();
    const answer = await flood(`/v1/games/${game.id}?token=${watchToken}`, (sent) =>
      from(`10.0.${sent >> 8}.${sent & 255}`),
    );
    expect(answer.body.code).toBe('rate-limited');
  });

  it.each([
    ['invented tokens', (sent) => from('192.0.2.4', `seat_${sent}`)],
    ['addresses put before the one that the proxy saw', (sent) => from(`10.1.0.${sent & 255}, 192.0.2.5`)],
    ['the addresses of one IPv6 network', (sent) => from(`2001:db8::${sent}`)],
  ])('gives nothing for %s', async (_what, callFor) => {
    stopTime();
    const statuses = [];
    for (const sent of range(1, 13)) statuses.push((await api.get(`/v1/games/${randomUUID()}`, callFor(sent))).status);
    expect(statuses).toEqual([...Array(12).fill(404), 429]);
  });

  it('limits the listeners of an address', async () => {
    const { game } = (await api.post('/v1/games', {}, from('192.0.2.6'))).body;
    const streams = [];
    for (const address of ['192.0.2.6', '192.0.2.6', '192.0.2.7']) {
      streams.push(await aStream(`${api.url}/v1/games/${game.id}/stream`, from(address).headers));
    }
    expect(streams.map(({ response }) => response.statusCode)).toEqual([200, 429, 200]);
    for (const stream of streams) stream.close();
  });

  it('believes no X-Forwarded-For unless told to', async () => {
    await api.service.stop();
    const wary = await new Api({ FINANS_RATE_LIMIT: '1' }).start(api.database);
    stopTime();
    const statuses = [];
    for (const n of range(1, 4)) statuses.push((await wary.get('/v1/games', from(`192.0.2.${n}`))).status);
    jest.restoreAllMocks();
    await wary.service.stop();
    expect(statuses).toEqual([200, 200, 200, 429]);
  });
});
