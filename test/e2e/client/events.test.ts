import { createClient } from '../../../src/client/index.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();

async function collected<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Passes on so many bytes of a stream, one at a time, and then breaks it off. */
function cutOffAfter(bytes: number, response: Response) {
  if (!response.body) return response;
  const source = response.body;
  async function* trickle() {
    for await (const chunk of source) {
      for (const byte of chunk) {
        if (bytes-- === 0) throw new TypeError('terminated');
        yield Uint8Array.of(byte);
      }
    }
  }
  return new Response(ReadableStream.from(trickle()), response);
}

test('each event comes once and in order across broken connections, until the game ends', async () => {
  const game = await aStartedGame(api, { end: { rounds: 2 } });
  const connections: boolean[] = [];
  const client = createClient({ baseUrl: api.url, fetch: async (request) => cutOffAfter(5000, await fetch(request)) });

  const heard = collected(client.events(game.id, { onConnection: (connected) => connections.push(connected) }));
  await game.play();

  expect(await heard).toEqual(await game.all('/events'));
  expect(connections.slice(0, 5)).toEqual([true, false, true, false, true]);
});

test('it begins after the given version, reads a private game by its token, and ends on an abort', async () => {
  const game = await aStartedGame(api, { access: 'private' });
  const { version } = await game.read();
  const stop = new AbortController();
  const client = createClient({ baseUrl: api.url, token: game.watchToken });
  const versions = [];
  for await (const event of client.events(game.id, { after: version - 2, signal: stop.signal })) {
    versions.push(event.version);
    if (event.version === version) setImmediate(() => stop.abort());
  }
  expect(versions).toEqual([version - 1, version]);
});

test('leaving the loop closes the connection', async () => {
  const game = await aStartedGame(api);
  const requests: Request[] = [];
  const client = createClient({ baseUrl: api.url, fetch: (request) => (requests.push(request), fetch(request)) });
  for await (const event of client.events(game.id)) if (event.version === 1) break;
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true]);
});

test('a refusal is thrown', async () => {
  const game = await aStartedGame(api, { access: 'private' });
  await expect(collected(createClient({ baseUrl: api.url }).events(game.id))).rejects.toMatchObject({
    status: 404,
    problem: { code: 'game-not-found' },
  });
});

describe('follow', () => {
  test('gives each line once across broken connections, and goes on to the rematch', async () => {
    const game = await aStartedGame(api, { end: { rounds: 1 } });
    const connections: boolean[] = [];
    const fetchAndCut = async (request) => cutOffAfter(connections.length < 4 ? 9000 : Infinity, await fetch(request));
    const client = createClient({ baseUrl: api.url, token: game.tokens[2], language: 'da', fetch: fetchAndCut });
    const screens = [];
    let played;
    for await (const screen of client.follow(game.id, { after: 0, onConnection: (made) => connections.push(made) })) {
      screens.push(screen);
      played ??= game.play().then(() => api.post(`${game.path}/rematch`, {}, { token: game.hostToken }));
      if (screen.game.rematch) break;
    }

    expect(screens.at(-1)).toMatchObject({ you: { seat: 2 }, game: { rematch: (await played).body.game.id } });
    expect(screens.flatMap(({ story }) => story)).toEqual(await game.all('/story?lang=da'));
    expect(connections.slice(0, 3)).toEqual([true, false, true]);
  });

  test('throws for a version that the log never had, but goes on when a failover has taken its own back', async () => {
    const game = await aStartedGame(api);
    const { version } = await game.read();
    await expect(createClient({ baseUrl: api.url }).follow(game.id, { after: 999 }).next()).rejects.toMatchObject({
      problem: { code: 'version-not-found' },
    });

    const lost = new Response('id: 999\ndata: {"game":{"version":999}}\n\n');
    const send = jest.fn((request: Request) => fetch(request)).mockResolvedValueOnce(lost);
    const versions = [];
    for await (const screen of createClient({ baseUrl: api.url, fetch: send }).follow(game.id)) {
      if (versions.push(screen.game.version) === 2) break;
    }
    expect(versions).toEqual([999, version]);
    expect(send.mock.calls.map(([{ url }]) => new URL(url).search)).toEqual(['', '?after=999', '']);
  });
});
