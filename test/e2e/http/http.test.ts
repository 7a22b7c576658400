import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import request from 'supertest';
import { parse } from 'yaml';
import { packagePath } from '../../../src/config/package-root.js';
import { MAX_DRAIN_BYTES } from '../../../src/http/drain.js';
import { expectInContract } from '../../support/contract.js';
import { aClub } from '../../support/hosted-club.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';
import { testEdition } from '../../support/test-edition.js';

const api = aService();
let game;
beforeAll(async () => (game = await aStartedGame(api)));

const asset = (name: RegExp) =>
  `/assets/${readdirSync(packagePath('dist', 'web', 'public', 'assets')).find((file) => name.test(file))}`;

describe('a body that is refused while it arrives', () => {
  const MIB = Buffer.alloc(1024 * 1024, ' ');
  const CHUNK = Buffer.concat([Buffer.from('100000\r\n'), MIB, Buffer.from('\r\n')]);

  /** Writes everything before it reads, as many clients do. */
  async function upload(headers: string, pieces: (Buffer | string)[]) {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => {});
    await once(socket, 'connect');
    for (const piece of [`POST /v1/games HTTP/1.1\r\nHost: a\r\nConnection: close\r\n${headers}\r\n\r\n`, ...pieces]) {
      if (await new Promise((resolve) => socket.write(piece, resolve))) return 'cut off';
    }
    return JSON.parse((await socket.toArray()).join('').split('\r\n\r\n')[1]).code;
  }
  const declared = (type: string, mebibytes: number) =>
    upload(`Content-Type: ${type}\r\nContent-Length: ${mebibytes * MIB.length}`, Array(mebibytes).fill(MIB));

  it('is read to its end, so that the answer arrives', async () => {
    expect(await declared('application/json', 20)).toBe('body-too-large');
    expect(await declared('text/plain', 20)).toBe('unsupported-media-type');
    const chunked = 'Content-Type: application/json\r\nTransfer-Encoding: chunked';
    expect(await upload(chunked, [...Array(20).fill(CHUNK), '0\r\n\r\n'])).toBe('body-too-large');
  });

  it('is not read without end', async () => {
    expect(await declared('application/json', (3 * MAX_DRAIN_BYTES) / MIB.length)).toBe('cut off');
  });
});

it.each([
  ['delete', '/v1/games', 'GET, HEAD, POST'],
  ['get', '/v1/games/any/commands?lang=da', 'POST'],
  ['post', '/v1/games/any/events', 'GET, HEAD'],
  ['put', '/health', 'GET, HEAD'],
])('answers %s %s with 405 and the methods that it takes', async (method, path, allow) => {
  const answer = await request(api.url)[method](path);
  expect(answer).toMatchObject({ status: 405, body: { code: 'method-not-allowed' } });
  expect(answer.headers.allow.split(', ').sort().join(', ')).toBe(allow);
  expectInContract(method, path, answer);
});

it.each(['/v1/nothing', '/assets/nothing.js'])('answers GET %s with 404', async (path) => {
  expect((await api.get(path)).body.code).toBe('route-not-found');
});

it.each(['', '/export', '/ledger?format=csv'])('states no length in a 304 for the game%s', async (route) => {
  const { etag } = (await request(api.url).get(game.path + route)).headers;
  for (const method of ['get', 'head']) {
    const client = request(api.url);
    const { status, headers } = await client[method](game.path + route).set({
      'If-None-Match': etag,
      'Accept-Encoding': 'gzip',
    });
    expect([method, status, headers.etag, headers['content-length']]).toEqual([method, 304, etag, undefined]);
  }
});

it.each([
  ['text/csv;q=0', 'application/json'],
  ['text/csv;q=0.5, application/json', 'application/json'],
  ['text/html, */*;q=0.8', 'application/json'],
  ['*/*', 'application/json'],
  ['text/csv, */*', 'text/csv'],
  ['TEXT/CSV; charset=UTF-8', 'text/csv'],
  ['application/json;q=0.1, text/csv;q=0.2', 'text/csv'],
])('takes Accept: %s as a wish for %s', async (accept, type) => {
  const answer = await api.get(`${game.path}/ledger`, { headers: { accept } });
  expect([answer.status, answer.type]).toEqual([200, type]);
});

it.each([
  ['da-DK, en', 'Det er'],
  ['en;q=0.5, DA ; Q=0.9', 'Det er'],
  ['da;q=0', 'It is'],
  ['*', 'It is'],
  [';;,=', 'It is'],
])('answers Accept-Language: %s with “%s …”', async (language, start) => {
  const { body } = await api.get(game.path, { headers: { 'Accept-Language': language } });
  expect(body.awaiting.prompt).toMatch(new RegExp(`^${start} `));
});

describe('under a path prefix', () => {
  const under = (prefix: string) => ({ headers: { 'X-Forwarded-Prefix': prefix } });

  it.each([
    ['/spil/finans/', '/spil/finans'],
    ['/', ''],
    ['//elsewhere.example', ''],
    ['/a"b', ''],
  ])('Location follows X-Forwarded-Prefix: %s', async (prefix, kept) => {
    const { headers, body } = await api.post('/v1/games', {}, under(prefix));
    expect(headers.location).toBe(`${kept}/v1/games/${body.game.id}`);
  });

  it('so does that of a fork and of an edition', async () => {
    expect((await api.post(`${game.path}/forks`, {}, under('/f'))).headers.location).toMatch(/^\/f\/v1\/games\//);
    expect((await api.post('/v1/editions', testEdition(), under('/f'))).headers.location).toMatch(/^\/f\/v1\/ed/);
  });

  it('the contract names it as its server, for that caller alone', async () => {
    const text = async (path: string, call = {}) => (await fetch(api.url + path, call)).text();
    const head = (await text('/openapi.yaml', under('/f'))).split('\npaths:')[0];
    expect(parse(head).servers[0].url).toBe('/f');
    expect(JSON.parse(await text('/openapi.json', under('/f'))).servers[0].url).toBe('/f');
    expect((await text('/docs/swagger-ui-init.js', under('/f'))).includes('"url": "/f"')).toBe(true);
    expect(JSON.parse(await text('/openapi.json')).servers[0].url).toBe('/');
  });
});

describe('compression', () => {
  const get = (path: string, encoding: string, more = {}) =>
    fetch(api.url + path, { headers: { 'accept-encoding': encoding, ...more } });

  it.each([
    ['an export', () => `${game.path}/export`],
    ['an edition', () => '/v1/editions/standard'],
  ])(
    'gives %s the same, with gzip only to those who take it, and with a tag that holds for both',
    async (_what, path) => {
      const [plain, packed, refused] = await Promise.all(
        ['identity', 'br, gzip', 'gzip;q=0'].map((one) => get(path(), one)),
      );
      const header = (name: string) => [plain, packed, refused].map(({ headers }) => headers.get(name));
      expect(header('content-encoding')).toEqual([null, 'gzip', null]);
      expect(header('vary')).toEqual(Array(3).fill('Accept, Accept-Language, Authorization, accept-encoding'));
      expect([await packed.text(), await refused.text()]).toEqual(Array(2).fill(await plain.text()));

      const [strong, weak] = header('etag');
      expect(weak).toBe(`W/${strong}`);
      const again = await get(path(), 'gzip', { 'if-none-match': strong });
      expect([again.status, again.headers.get('etag'), again.headers.get('content-encoding')]).toEqual([
        304,
        weak,
        null,
      ]);
      expect((await get(path(), 'identity', { 'if-none-match': weak })).status).toBe(304);
    },
  );

  it.each([
    ['the page’s script', () => asset(/^index.*\.js$/), 'gzip'],
    ['its style', () => asset(/^index.*\.css$/), 'gzip'],
    ['a font', () => asset(/\.woff2$/), null],
    ['the contract', () => '/openapi.yaml', 'gzip'],
    ['Swagger UI', () => '/docs/swagger-ui-bundle.js', 'gzip'],
    ['an edition', () => '/v1/editions/standard', 'gzip'],
    ['an export', () => `${game.path}/export`, 'gzip'],
    ['a game', () => game.path, null],
    ['a problem', () => '/v1/games/none', null],
  ])('sends %s in the encoding that suits it, and says the same to HEAD', async (_what, path, encoding) => {
    const [plain, packed] = [await get(path(), 'identity'), await get(path(), 'gzip')];
    expect(packed.headers.get('content-encoding')).toBe(encoding);
    expect((await packed.text()) === (await plain.text())).toBe(true);

    const stated = ({ headers }) =>
      ['content-encoding', 'content-length', 'etag', 'vary'].map((name) => headers.get(name));
    const head = (accepted) => fetch(api.url + path(), { method: 'HEAD', headers: { 'accept-encoding': accepted } });
    expect([await head('identity'), await head('gzip')].map(stated)).toEqual([plain, packed].map(stated));
  });

  it('leaves a short answer, a stream and the answer to a POST as they are', async () => {
    const [short, stream] = [await get(game.path, 'gzip'), await get(`${game.path}/stream`, 'gzip')];
    await stream.body!.cancel();
    const posted = await api.post('/v1/editions', { ...testEdition(), squares: Array(200).fill({}) });
    expect(posted.text.length).toBeGreaterThan(8192);
    expect([short, stream].map(({ headers }) => headers.get('content-encoding'))).toEqual([null, null]);
    expect([posted.headers['content-encoding'], short.headers.get('etag')![0]]).toEqual([undefined, '"']);
  });
});

describe('a cache', () => {
  const told = async (path: string, init = {}) => {
    const { status, headers, body } = await fetch(api.url + path, init);
    await body?.cancel();
    return [status, headers.get('cache-control')];
  };

  it('may keep no problem', async () => {
    const [hidden, club] = [await aStartedGame(api, { access: 'private' }), await aClub(api, { access: 'private' })];
    for (const path of [hidden.path, `${hidden.path}/stream`, club.path, '/nothing', '/assets/nothing.js']) {
      expect([path, ...(await told(path))]).toEqual([path, 404, 'no-store']);
    }
    expect(await told('/v1/games/%zz')).toEqual([400, 'no-store']);
    expect(await told('/health', { method: 'PUT' })).toEqual([405, 'no-store']);
    expect(await told('/health', { headers: { padding: 'x'.repeat(17_000) } })).toEqual([431, 'no-store']);
    expect(await told(asset(/\.woff2$/), { headers: { range: 'bytes=9999999-' } })).toEqual([400, 'no-store']);
  });

  it('may share only the page and its files', async () => {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"end":{"rounds":5}}' };
    expect(await told('/v1/games', post)).toEqual([201, 'no-store']);
    expect(await told(game.path)).toEqual([200, 'private, no-cache']);
    expect(await told(game.path.replace('/v1', '/%761'))).toEqual([200, 'no-store']);
    expect(await told('/health')).toEqual([200, 'no-store']);
    expect(await told('/')).toEqual([200, 'no-cache']);
    expect(await told(asset(/\.woff2$/))).toEqual([200, 'public, max-age=31536000, immutable']);
  });
});
