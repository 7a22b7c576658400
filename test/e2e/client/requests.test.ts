import { createClient, FinansError, randomUuid } from '../../../src/client/index.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

const lost = () => Promise.reject(new TypeError('fetch failed'));
const busy = (status: number, headers = {}) => Promise.resolve(new Response('Busy', { status, headers }));

/** A client whose first requests meet these mishaps in turn, and whose later ones go to the service. */
function unlucky(mishaps: ((request: Request) => Promise<Response>)[], options = {}) {
  const keys: (string | null)[] = [];
  const send = (request: Request) => {
    keys.push(request.headers.get('Idempotency-Key'));
    return (mishaps[keys.length - 1] ?? fetch)(request);
  };
  return { keys, client: createClient({ baseUrl: api.url, fetch: send, ...options }) };
}

afterEach(() => jest.useRealTimers());

test('a command whose answers are lost takes effect once, and its first answer is given', async () => {
  const game = await aStartedGame(api);
  const answerLost = (request: Request) => fetch(request).then(lost);
  const answerCutOff = async (request: Request) =>
    new Response(new ReadableStream({ pull: (body) => body.error(new TypeError('terminated')) }), await fetch(request));
  const { client, keys } = unlucky([answerLost, answerCutOff], { token: game.tokens[1] });

  const params = { path: { id: game.id } };
  const { events } = await client.post('/v1/games/{id}/commands', { params, body: { type: 'roll' } });

  expect(keys).toEqual(Array(3).fill(keys[0]));
  expect(keys[0]).toMatch(UUID);
  const rolls = (await game.all('/events')).filter(({ data }) => data.command?.type === 'roll');
  expect(rolls).toEqual([events[0]]);
});

test("each POST has a key of its own, unless it is given the caller's", async () => {
  const client = createClient({ baseUrl: api.url });
  const create = async (headers = {}) => (await client.post('/v1/games', { body: {}, headers })).game.id;
  const own = { 'Idempotency-Key': randomUuid() };
  expect(await create()).not.toBe(await create());
  expect(await create(own)).toBe(await create(own));
});

test.each([429, 502, 503, 504])('a request is repeated after %i', async (status) => {
  const { client, keys } = unlucky([() => busy(status)]);
  expect((await client.get('/v1/editions')).items[0].id).toBe('standard');
  expect(keys).toEqual([null, null]);
});

test('a refusal is thrown at once, with its problem in the language asked for', async () => {
  const game = await aStartedGame(api);
  const { client, keys } = unlucky([], { token: game.tokens[2], language: 'da' });
  const { body: problem } = await game.try(2, { type: 'roll' }, { headers: { 'Accept-Language': 'da' } });

  const params = { path: { id: game.id } };
  const error = await client.post('/v1/games/{id}/commands', { params, body: { type: 'roll' } }).catch((e) => e);

  expect(error).toBeInstanceOf(FinansError);
  expect(error).toMatchObject({ status: 409, message: problem.detail, problem: { code: 'not-your-turn' } });
  expect(keys).toHaveLength(1);
});

test('the last failure is thrown when the retries are spent', async () => {
  const { client, keys } = unlucky([lost, lost, () => busy(502)], { retries: 2 });
  await expect(client.get('/v1/editions')).rejects.toMatchObject({ status: 502, problem: null });
  expect(keys).toHaveLength(3);
});

test('Retry-After is waited out, and one of over a minute is thrown', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const { client, keys } = unlucky([
    () => busy(429, { 'Retry-After': '30' }),
    () => busy(429, { 'Retry-After': '61' }),
  ]);
  const outcome = client.get('/v1/editions').catch((error) => error);
  await jest.advanceTimersByTimeAsync(29_999);
  expect(keys).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(await outcome).toMatchObject({ status: 429, retryAfterSeconds: 61 });
  expect(keys).toHaveLength(2);
});

test.each([
  ['Sat, 02 Jan 2027 12:02:00 GMT', {}, 120],
  ['Saturday, 02-Jan-27 12:02:00 GMT', {}, 120],
  ['Sat Jan  2 12:02:00 2027', {}, 120],
  ['Sat, 02 Jan 2027 12:02:00 GMT', { Date: 'Sat, 02 Jan 2027 11:00:00 GMT' }, 3720],
  ['Sat, 02 Jan 2027 11:59:00 GMT', {}, 0],
  ['1.5', {}, null],
  ['-1', {}, null],
  ['Sat, 99 Jan 2027 12:02:00 GMT', {}, null],
])('Retry-After: %s, at noon and with %j, is %s seconds', async (retryAfter, more, retryAfterSeconds) => {
  jest.useFakeTimers({ now: Date.UTC(2027, 0, 2, 12), doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const { client } = unlucky([() => busy(503, { 'Retry-After': retryAfter, ...more })], { retries: 0 });
  await expect(client.get('/v1/editions')).rejects.toMatchObject({ status: 503, retryAfterSeconds });
});

test('an abort ends the retries, with no time passing', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const stop = new AbortController();
  const abortedMeanwhile = () => {
    setImmediate(() => stop.abort());
    return busy(503, { 'Retry-After': '60' });
  };
  const { client, keys } = unlucky([abortedMeanwhile]);
  await expect(client.get('/v1/editions', { signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(keys).toHaveLength(1);
});

test('keys are version 4 UUIDs that do not repeat', () => {
  const keys = Array.from({ length: 1000 }, randomUuid);
  expect(keys.filter((key) => !UUID.test(key))).toEqual([]);
  expect(new Set(keys).size).toBe(1000);
});
