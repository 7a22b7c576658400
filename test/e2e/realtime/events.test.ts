import { chain } from '../../../src/log/hash-chain.js';
import { EMPTY_LOG, sizeWith } from '../../../src/log/size.js';
import { EventStore } from '../../../src/event-store/event-store.js';
import { Subscription } from '../../../src/modules/realtime/subscription.js';
import { ScreenRendererService } from '../../../src/modules/realtime/screen-renderer.service.js';
import { Metrics } from '../../../src/observability/metrics.service.js';
import { aBotGame, aLobby, aStartedGame } from '../../support/hosted-game.js';
import { aService, eventually } from '../../support/service.js';
import { aScreenStream, aStream, pad, range } from '../../support/stream.js';

const MAX_LISTENERS = 200;
const api = aService({ FINANS_HEARTBEAT_SECONDS: '1', FINANS_MAX_LISTENERS: String(MAX_LISTENERS) });

const store = () => api.service.app.get(EventStore);
const counted = async (name) => (await api.service.app.get(Metrics)[name].get()).values[0].value;
const listenersAre = (count) => eventually(async () => (await counted('listeners')) === count);
/** A listener sleeps whenever it waits. */
const watchForWaits = () => jest.spyOn(Subscription.prototype as never as { sleep() }, 'sleep');
const bearer = (token) => ({ authorization: `Bearer ${token}` });

const opened = [];
async function follow(game, query = '', headers = {}) {
  opened.push(await aStream(`${api.url}${game.path}/stream${query}`, headers));
  return opened.at(-1);
}
afterEach(async () => {
  jest.restoreAllMocks();
  for (const stream of opened.splice(0)) stream.close();
  await listenersAre(0);
});

describe('/stream', () => {
  it('sends the log so far, then each new event, and closes at the end of the game', async () => {
    const game = await aStartedGame(api, { end: { rounds: 4 } });
    const stream = await follow(game, '', { origin: 'https://example.com' });
    expect(stream.response.headers).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'access-control-allow-origin': '*',
      'x-content-type-options': 'nosniff',
    });
    await game.play();
    expect(await stream.closed).toBe(true);
    expect(stream.others[0]).toBe('retry: 1000');
    expect(JSON.stringify(stream.events)).toBe(JSON.stringify(await game.all('/events')));
  });

  it('gives each event once to listeners that come while bots play', async () => {
    const game = await aBotGame(api, { end: { rounds: 10 } });
    const streams = [];
    for (let n = 0; n < 10; n++) streams.push(await follow(game));
    await Promise.all(streams.map((stream) => stream.closed));
    const { version, status } = await game.read();
    expect(status).toBe('finished');
    for (const stream of streams) expect(stream.versions).toEqual(range(1, version));
  });

  it('resumes from ?after=, and from Last-Event-ID before that', async () => {
    const game = await aStartedGame(api);
    const { version } = await game.read();
    expect((await (await follow(game, '?after=3')).reaches(version)).versions).toEqual(range(4, version));
    const resumed = await follow(game, '?after=3', { 'last-event-id': '5' });
    expect((await resumed.reaches(version)).versions).toEqual(range(6, version));
  });

  it.each([
    ['?after=-1', {}, 400, 'validation-failed'],
    ['', { 'Last-Event-ID': 'last' }, 400, 'validation-failed'],
    ['?after=999', {}, 404, 'version-not-found'],
  ])('refuses %s %j', async (query, headers, status, code) => {
    const game = await aLobby(api, {}, 0);
    expect((await api.get(`${game.path}/stream${query}`, { headers })).body).toMatchObject({ status, code });
  });

  it('sends heartbeats while nothing happens', async () => {
    const stream = await follow(await aLobby(api, {}, 0));
    await eventually(async () => stream.others.length > 1);
    expect(stream.others.slice(0, 2)).toEqual(['retry: 1000', ': heartbeat']);
  });

  it.each(['server', 'table'])('is 204 after the last event of a cancelled %s game', async (chance) => {
    const game = await aLobby(api, { chance }, 0);
    const { version } = (await game.send('host', { type: 'cancel' })).game;
    expect((await follow(game, `?after=${version}`)).response.statusCode).toBe(204);
  });

  it('stays open after the end of a table game, and tells of the undo', async () => {
    const game = await aStartedGame(api, { chance: 'table' });
    const { version } = (await game.send('host', { type: 'finish' })).game;
    const stream = await follow(game, `?after=${version}`);
    const undone = await game.send('host', { type: 'undo' });
    expect((await stream.reaches(undone.game.version)).events).toEqual(undone.events);
  });

  it('takes the watch token of a private game in the address', async () => {
    const game = await aLobby(api, { access: 'private' }, 0);
    expect((await follow(game)).response.statusCode).toBe(404);
    expect((await follow(game, `?token=${game.watchToken}`)).response.statusCode).toBe(200);
  });

  it('ends with the command that kills its token, but not with an earlier leaving of that seat', async () => {
    const game = await aLobby(api, { access: 'private' });
    await game.send(2, { type: 'leave' });
    await game.join('Carl');
    const stream = await follow(game, '', bearer(game.tokens[2]));
    const { version } = (await game.send('host', { type: 'remove-player', seat: 2 })).game;
    await game.join('Dorte');
    expect(await stream.closed).toBe(true);
    expect(stream.versions).toEqual(range(1, version));
  });

  it('ends when the game is purged', async () => {
    const game = await aLobby(api, {}, 0);
    const stream = await follow(game);
    await store().purge(game.id, []);
    expect(await stream.closed).toBe(true);
  });

  it('answers HEAD at once', async () => {
    const game = await aLobby(api, {}, 0);
    const waits = watchForWaits();
    for (const route of ['/stream', '/events?after=99&wait=60']) {
      expect((await fetch(api.url + game.path + route, { method: 'HEAD' })).status).toBe(200);
    }
    expect(waits).not.toHaveBeenCalled();
  });

  it('reads the log once for all its listeners, and refuses one too many', async () => {
    const game = await aLobby(api, {}, 1);
    const { version } = await game.read();
    const streams = await Promise.all(range(1, MAX_LISTENERS).map(() => follow(game, `?after=${version}`)));
    for (const route of ['/stream', `/events?after=${version}&wait=5`]) {
      const { body, headers } = await api.get(game.path + route);
      expect(body).toMatchObject({ status: 429, code: 'too-many-listeners', limit: MAX_LISTENERS });
      expect(headers['retry-after']).toBe('5');
    }

    // A store of its own commits unannounced, as another instance does whose hint is lost.
    const [accepted, , completed] = (await game.all('/events')).slice(-3);
    const events = chain(
      completed.hash,
      [accepted, completed].map((event, index) => ({ ...event, version: version + 1 + index })),
    );
    const reads = [jest.spyOn(store(), 'read'), jest.spyOn(store(), 'pages'), jest.spyOn(store(), 'tail')];
    await new EventStore(api.prisma).append({
      game: game.id,
      expected: completed,
      size: sizeWith(EMPTY_LOG, events),
      events,
      dueAt: null,
      writes: [],
    });
    for (const stream of streams) expect((await stream.reaches(version + 2)).events).toEqual(events);
    expect(reads.flatMap((spy) => spy.mock.calls)).toHaveLength(1);
  });

  it('cuts off a listener that does not read, while one that reads gets all', async () => {
    const game = await aLobby(api, {}, 1);
    const [deaf, reader] = [await follow(game), await follow(game)];
    deaf.response.pause();
    // Two heartbeats pass when the test says so, or a slow machine would get the reader cut off too.
    const [realTimeout, expiries] = [setTimeout, []];
    jest.spyOn(globalThis, 'setTimeout').mockImplementation((expire, ms, ...args) => {
      if (ms === 2000) expiries.push(expire);
      return realTimeout(ms === 2000 ? () => {} : expire, ms, ...args);
    });
    const version = await pad(game, 3000);
    expect((await reader.reaches(version)).versions).toEqual(range(1, version));
    expect(await counted('listenersCutOff')).toBe(0);
    await eventually(async () => {
      for (const expire of expiries.splice(0)) expire();
      return (await counted('listenersCutOff')) === 1;
    });
    deaf.response.resume();
    expect(await deaf.closed).toBe(false);
    expect(deaf.events.length).toBeLessThan(version);
  });
});

describe('/live', () => {
  it('renders no more than a listener that does not read has room for, and cuts it off', async () => {
    const game = await aLobby(api, {}, 1);
    const version = await pad(game, 3000);
    const [pages, cutOff] = [jest.spyOn(ScreenRendererService.prototype, 'items'), await counted('listenersCutOff')];
    const deaf = await aScreenStream(`${api.url}${game.path}/live?after=0&include=events`);
    deaf.response.pause();
    await eventually(async () => (await counted('listenersCutOff')) === cutOff + 1);
    deaf.response.resume();
    expect(await deaf.closed).toBe(false);
    expect(deaf.events).toEqual([]);
    expect(pages.mock.calls.filter(([, list]) => list === 'events').length).toBeLessThan(version / 250 - 1);
  });

  it('sends heartbeats, and counts as a listener', async () => {
    const stream = await aScreenStream(`${api.url}${(await aLobby(api, {}, 0)).path}/live`);
    opened.push(stream);
    await eventually(async () => stream.others.length > 1);
    expect(stream.others.slice(0, 2)).toEqual(['retry: 1000', ': heartbeat']);
    expect(await counted('listeners')).toBe(1);
  });
});

describe('/events?wait=', () => {
  /** In an object, so that awaiting this function does not await the answer. */
  async function poll(game, query) {
    const { version } = await game.read();
    const answer = api.get(`${game.path}/events?after=${version}&wait=60${query}`);
    await listenersAre(1);
    return { answer };
  }

  it('answers at once when there are events', async () => {
    const game = await aLobby(api);
    const waits = watchForWaits();
    expect(await game.read('/events?wait=60')).toEqual(await game.read('/events'));
    expect(waits).not.toHaveBeenCalled();
  });

  it('answers with the next command', async () => {
    const game = await aLobby(api);
    const { answer } = await poll(game, '&limit=2');
    const { events } = await game.send('host', { type: 'start' });
    expect((await answer).body).toEqual({ items: events.slice(0, 2), next: String(events[1].version) });
  });

  it('waits on past events of other types and seats', async () => {
    const game = await aLobby(api, {}, 3);
    const { answer } = await poll(game, '&type=player-left&seat=3');
    await game.send(2, { type: 'leave' });
    await game.send(3, { type: 'leave' });
    expect((await answer).body.items).toMatchObject([{ type: 'player-left', data: { seat: 3 } }]);
  });

  it('gives an empty page when the time runs out', async () => {
    const game = await aLobby(api, {}, 0);
    const waits = watchForWaits();
    expect(await game.read('/events?after=99&wait=1')).toEqual({ items: [], next: null });
    expect(waits).toHaveBeenCalled();
  });

  it('does not wait for what cannot come', async () => {
    const game = await aLobby(api, {}, 0);
    const { answer } = await poll(game, '&type=player-joined');
    await game.send('host', { type: 'cancel' });
    expect((await answer).body.items).toEqual([]);
    const waits = watchForWaits();
    expect((await game.read('/events?after=99&wait=60')).items).toEqual([]);
    expect(waits).not.toHaveBeenCalled();
  });

  it('is 404 once the game is purged', async () => {
    const game = await aLobby(api, {}, 0);
    const { answer } = await poll(game, '');
    await store().purge(game.id, []);
    expect((await answer).body.code).toBe('game-not-found');
  });

  it('refuses a wait of over a minute', async () => {
    const { body } = await api.get(`${(await aLobby(api, {}, 0)).path}/events?wait=61`);
    expect(body.errors).toMatchObject([{ field: 'wait', code: 'invalid' }]);
  });
});
