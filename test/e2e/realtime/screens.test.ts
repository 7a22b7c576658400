import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { EventStore } from '../../../src/event-store/event-store.js';
import { EditionsRepository } from '../../../src/modules/editions/editions.repository.js';
import { ScreenRendererService } from '../../../src/modules/realtime/screen-renderer.service.js';
import { GameWatchService } from '../../../src/modules/realtime/game-watch.service.js';
import { HistoryService } from '../../../src/modules/queries/history.service.js';
import { Narrator } from '../../../src/wording/index.js';
import { EXAMPLE_EDITION } from '../contract/example-edition.js';
import { committedContract } from '../../support/contract.js';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { Api, aService, eventually, expectStatus } from '../../support/service.js';
import { aScreenStream, aStream, pad, range } from '../../support/stream.js';

const api = aService();

const opened = [];
afterEach(() => {
  jest.restoreAllMocks();
  for (const stream of opened.splice(0)) stream.close();
});

interface Viewing {
  token?: string;
  query?: string;
  headers?: Record<string, string>;
  on?: Api;
}

async function open(game, { token, query = '', headers, on = api }: Viewing = {}) {
  const sent = { ...headers, ...(token && { authorization: `Bearer ${token}` }) };
  const stream = await aScreenStream(`${on.url}${game.path}/live?${query}`, sent);
  opened.push(stream);
  return stream;
}

/** Once its first message has come. */
const watch = async (game, viewing?: Viewing) => (await open(game, viewing)).reaches(1);

/** What the routes give that caller now, with the lists after a version. */
async function fromRoutes(game, { token, query = '', headers }: Viewing, after: number) {
  const call = { token, headers };
  const read = async (route) => expectStatus(await api.get(`${game.path}${route}?${query}`, call), 200).body;
  const list = async (route) => {
    const items = [];
    for (let next = `${after}`; next !== null;) {
      const { body } = await api.get(`${game.path}${route}?after=${next}&${query.match(/lang=\w+/) ?? ''}`, call);
      items.push(...body.items);
      next = body.next;
    }
    return items;
  };
  const [shown, { version: _version, ...offer }, story, events] = await Promise.all([
    read(''),
    read('/actions'),
    list('/story'),
    query.includes('include=events') ? list('/events') : undefined,
  ]);
  return { game: shown, ...offer, story, events };
}

/** Holds the latest message of each viewing to the routes, down to the order of the keys. */
async function screensOf(game, viewings: Viewing[]) {
  const streams = await Promise.all(viewings.map((viewing) => watch(game, viewing)));
  let { version: after } = await game.read();
  let messages = 0;
  async function expectAsRoutes() {
    const wanted = await Promise.all(viewings.map((viewing) => fromRoutes(game, viewing, after)));
    after = wanted[0].game.version;
    messages++;
    for (const [place, stream] of streams.entries()) {
      const { events: screens } = await stream.reaches(after);
      expect(screens).toHaveLength(messages);
      expect(JSON.stringify(screens.at(-1))).toBe(JSON.stringify(wanted[place]));
      expect(committedContract().mismatch(SCREEN, screens.at(-1))).toBeNull();
    }
  }
  await expectAsRoutes();
  return expectAsRoutes;
}

const SCREEN = { $ref: '#/components/schemas/Screen' };

describe('each part is what its own route gives', () => {
  it('from the lobby to the end of a server game', async () => {
    const game = await aLobby(api, { end: { rounds: 2 }, hostControls: true });
    const expectAsRoutes = await screensOf(game, [
      { token: game.tokens[1] },
      { token: game.tokens[1], query: 'explain=true' },
      { token: game.tokens[2], headers: { 'accept-language': 'da' } },
      { token: game.hostToken, query: 'include=events' },
      { query: 'seat=2&lang=da' },
      {},
    ]);
    for (const type of ['start', 'pause', 'resume']) {
      await game.send('host', { type });
      await expectAsRoutes();
    }
    for (let status = 'playing'; status === 'playing'; await expectAsRoutes()) ({ status } = await game.play(1));
  });

  it('at a table, where the banker acts for a seat and undoes the end', async () => {
    const game = await aStartedGame(api, { chance: 'table', access: 'private' });
    const expectAsRoutes = await screensOf(game, [
      { token: game.hostToken },
      { token: game.hostToken, query: 'seat=2' },
      { query: `token=${game.watchToken}&seat=2`, token: game.watchToken },
    ]);
    const commands = [
      { type: 'roll', seat: 1 },
      { type: 'enter-dice', dice: [3] },
      { type: 'finish' },
      { type: 'undo' },
    ];
    for (const command of commands) {
      await game.send('host', command);
      await expectAsRoutes();
    }
    const [whole] = (await watch(game, { token: game.hostToken, query: 'after=0' })).events;
    expect(whole.story).toEqual(await game.all('/story'));
    expect(whole.story.filter((line) => line.undone).map((line) => line.type)).toContain('game-finished');
  });
});

it('explains on request, to a seat and to the banker', async () => {
  const game = await aStartedGame(api, { chance: 'table' });
  const read = async (query, token?) => (await api.get(`${game.path}/actions?${query}`, { token })).body;
  const { unavailable, refused, ...plain } = await read('explain=true&lang=da', game.tokens[1]);
  const { code, rule, detail } = (
    await api.post(`${game.path}/commands?lang=da`, { type: 'buy-plot', square: 2 }, { token: game.tokens[1] })
  ).body;
  expect(unavailable[0]).toEqual({ type: 'buy-plot', code, rule, detail });
  expect([code, rule, refused]).toEqual(['not-in-bank', 'R2', []]);
  expect(plain).toEqual(await read('explain=false&lang=da', game.tokens[1]));
  expect((await read('explain=true&lang=da', game.hostToken)).unavailable).toEqual(unavailable);
  expect((await read('explain=true&seat=2')).unavailable[0]).toMatchObject({ type: 'buy-car', code: 'not-your-turn' });
  for (const query of ['explain=true', 'explain=true&seat=6']) expect((await read(query)).unavailable).toEqual([]);
  expect(await read('explain=yes')).toMatchObject({ status: 400, errors: [{ field: 'explain' }] });
});

describe('the first message', () => {
  it('tells the story after ?after=, and after Last-Event-ID before that', async () => {
    const game = await aStartedGame(api);
    const told = async (viewing) => (await watch(game, viewing)).events[0].story.map((line) => line.version);
    const { version } = await game.read();
    expect(await told({})).toEqual([]);
    expect(await told({ query: 'after=3' })).toEqual(range(4, version));
    expect(await told({ query: 'after=3', headers: { 'last-event-id': '5' } })).toEqual(range(6, version));
  });

  it.each([
    ['include=ledger', {}, 400, 'validation-failed'],
    ['seat=7', {}, 400, 'validation-failed'],
    ['', { 'Last-Event-ID': 'last' }, 400, 'validation-failed'],
    ['', { 'Last-Event-ID': '999' }, 404, 'version-not-found'],
  ])('is refused for %s %j', async (query, headers, status, code) => {
    const game = await aLobby(api, {}, 0);
    expect((await api.get(`${game.path}/live?${query}`, { headers })).body).toMatchObject({ status, code });
  });
});

it('gives a listener that has fallen behind the newest state and all the lines between, in one message', async () => {
  const game = await aLobby(api, {}, 1);
  const viewing = { query: 'include=events' };
  const stream = await watch(game, viewing);
  const [before] = stream.versions;
  const version = await pad(game, 300, {});
  expect((await stream.reaches(version)).versions).toEqual([before, before + 600]);
  expect(stream.events[1]).toEqual(await fromRoutes(game, viewing, before));
});

it('renders once for all who get the same, and does not read the log', async () => {
  const game = await aStartedGame(api);
  const viewings = [...Array(10).fill({}), ...Array(10).fill({ token: game.tokens[2] })];
  const streams = await Promise.all(viewings.map((viewing) => watch(game, viewing)));
  const messages = jest.spyOn(ScreenRendererService.prototype as any, 'message');
  const sentences = jest.spyOn(Narrator.prototype, 'tell');
  const stories = jest.spyOn(HistoryService.prototype, 'story');
  const { events, game: after } = await game.send(1, { type: 'buy-car' });
  for (const stream of streams) await stream.reaches(after.version);
  // For the spectators, and for seat 2.
  expect(messages).toHaveBeenCalledTimes(2);
  expect(sentences).toHaveBeenCalledTimes(events.length);
  expect(stories).not.toHaveBeenCalled();
});

it('keeps a command’s states and events for a moment, and then reads them from the log', async () => {
  const game = await aStartedGame(api);
  const stream = await watch(game);
  const [before] = stream.versions;
  const watched = api.service.app.get(GameWatchService)['watched'].get(game.id);
  const trim = jest.spyOn(watched, 'trim').mockImplementation();
  const { events, game: after } = await game.send(1, { type: 'buy-car' });
  await stream.reaches(after.version);
  expect(watched.commitsAfter(before).map((commit) => commit.events)).toEqual([events]);

  trim.mockRestore();
  await eventually(async () => watched.commitsAfter(before).length === 0);
  const late = await (await aStream(`${api.url}${game.path}/stream?after=${before}`)).reaches(after.version);
  late.close();
  expect(late.events).toEqual(events);
});

it('holds no board once the editions’ cache has let it go', async () => {
  const { id: edition } = (await api.post('/v1/editions', EXAMPLE_EDITION)).body;
  const game = await aStartedGame(api, { edition });
  const stream = await watch(game, { token: game.tokens[1], query: 'after=0' });
  await stream.reaches((await game.send(1, { type: 'buy-car' })).game.version);

  const editions = api.service.app.get(EditionsRepository);
  const board = new WeakRef(editions.cached(edition));
  editions['boards'].clear();
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  await eventually(async () => (collect(), board.deref() === undefined));
  await stream.reaches((await game.send(1, { type: 'roll' })).game.version);
});

describe('it closes', () => {
  it('after the command that takes away its seat', async () => {
    const game = await aLobby(api, { access: 'private' });
    const stream = await watch(game, { token: game.tokens[2] });
    const { version } = (await game.send('host', { type: 'remove-player', seat: 2 })).game;
    await game.join('Carl');
    expect(await stream.closed).toBe(true);
    expect(stream.events.slice(1)).toMatchObject([{ game: { version }, actions: [], controls: [] }]);
  });

  it('with no last word, if the game is purged while a message is being written', async () => {
    const game = await aLobby(api);
    const { story } = HistoryService.prototype;
    jest.spyOn(HistoryService.prototype, 'story').mockImplementation(async function (...asked) {
      await api.service.app.get(EventStore).purge(game.id, []);
      return story.apply(this, asked);
    });
    const stream = await open(game, { query: 'after=0' });
    expect(await stream.closed).toBe(true);
    expect(stream.events).toEqual([]);
  });
});

function itFollowsFrom(there: Api) {
  it('sends a message for each command, stays open after the end, and announces the rematch', async () => {
    const game = await aStartedGame(api);
    const stream = await watch(game, { token: game.tokens[1], on: there });
    const versions = [...stream.versions];
    for (const type of ['buy-car', 'resign']) versions.push((await game.send(1, { type })).game.version);
    await stream.reaches(versions[2]);
    const rematch = (await api.post(`${game.path}/rematch`, {}, { token: game.tokens[2] })).body.game.id;

    await eventually(async () => stream.events.length > 3);
    expect(stream.versions).toEqual([...versions, versions[2]]);
    expect(stream.events.map((screen) => screen.game.rematch)).toEqual([null, null, null, rematch]);
    expect(stream.events[3]).toEqual(await fromRoutes(game, { token: game.tokens[1] }, versions[2]));
    expect((await watch(game, { on: there })).events[0].game.rematch).toBe(rematch);
  });

  it('closes when its token is replaced, and tells the others nothing of that', async () => {
    const game = await aStartedGame(api, { access: 'private' });
    const leaked = await watch(game, { token: game.watchToken, on: there });
    const player = await watch(game, { token: game.tokens[2], on: there });
    const [before] = player.versions;
    await api.post(`${game.path}/tokens`, { role: 'watch' }, { token: game.hostToken });
    const { version } = (await game.send(1, { type: 'buy-car' })).game;

    expect(await leaked.closed).toBe(true);
    expect(leaked.versions).toEqual([before]);
    expect((await player.reaches(version)).versions).toEqual([before, version]);
  });
}

describe('on the instance that takes the commands', () => itFollowsFrom(api));

describeOnPostgres('on another instance', () => {
  const other = new Api();
  beforeAll(() => other.start(api.database));
  afterAll(() => other.service.stop());

  itFollowsFrom(other);
});
