import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../../src/config/package-root.js';
import { writeInBulk } from '../../../src/event-store/row-changes.js';
import { CLUB_FEED } from '../../../src/modules/games/announcements.js';
import { describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { ADMIN_TOKEN, Api, aService, eventually, expectStatus } from '../../support/service.js';
import { aStream, metric, range } from '../../support/stream.js';

const api = aService();
const AT_A_TABLE = { chance: 'table' };

const positions = (items) => items.map(({ position }) => position);
/** Each item as its type, or for a turn as the member's name. */
const told = (club, items) =>
  items.map(({ type, member }) => Object.keys(club.members).find((name) => club.members[name].id === member) ?? type);
const feedOf = async (club, query = '', call = {}) => told(club, await club.all(`/feed${query}`, call));
const listening = (count, { url } = api) => eventually(async () => (await metric(url, 'finans_listeners')) === count);

function follow(club, query = '', { token = club.token, url = api.url, ...headers } = {} as any) {
  const all = { accept: 'text/event-stream', authorization: `Bearer ${token}`, ...headers };
  return aStream(`${url}${club.path}/feed${query}`, all, ({ position }) => position);
}

/** The awaited seat throws a one, which on the standard board asks nobody else anything. */
async function passTurn(game) {
  await game.roll([1]);
  return game.endTurn();
}

/** As a command's append would leave them, for a game that need not exist. */
function addNotes(transaction, club, count, at = new Date().toISOString()) {
  const note = { club: club.id, type: 'game-created' as const, private: false, members: [], question: null };
  const game = crypto.randomUUID();
  return writeInBulk(transaction, game, [CLUB_FEED.notes({ version: 1, at }, Array(count).fill(note))]).then(
    () => game,
  );
}

describe('the items', () => {
  it('tell of a game from its creation to its end, with one turn each time play passes', async () => {
    const club = await aClub(api);
    const game = await club.lobby(['Åse', 'Bo'], { ...AT_A_TABLE, turnSeconds: 600 });
    const { game: started } = await game.send('host', { type: 'start' });
    await game.send(1, { type: 'buy-car' });
    await game.roll([1, 2]);
    const passed = await game.endTurn();
    const { game: ended } = await game.send(2, { type: 'resign' });

    const of = ({ version }, at) => ({ game: game.id, version, at });
    const times = Object.fromEntries((await game.all('/events')).map(({ version, at }) => [version, at]));
    const after = (state) => of(state, times[state.version]);
    const turn = (name, state, prompt) => ({
      type: 'your-turn',
      ...after(state),
      member: club.members[name].id,
      prompt,
      deadline: state.awaiting.deadline,
    });
    expect((await club.get('/feed')).body).toEqual({
      items: [
        { position: 1, type: 'game-created', ...after(game.opened.game) },
        { position: 2, type: 'game-started', ...after(started) },
        { position: 3, ...turn('Åse', started, 'It is Åse’s turn to roll.') },
        { position: 4, ...turn('Bo', passed, 'It is Bo’s turn to roll.') },
        { position: 5, type: 'game-finished', ...after(ended) },
      ],
      next: null,
      position: 5,
      latest: 5,
    });
    expect((await club.get('/feed?after=3&lang=da')).body.items[0].prompt).toBe('Det er Bos tur til at slå.');

    await game.send('host', { type: 'undo' });
    await game.send(2, { type: 'resign' });
    expect(await feedOf(club, '?after=5')).toEqual(['Bo', 'game-finished']);
  });

  it('tell of a cancelled game and its rematch, but of no fork, no guest and no other club', async () => {
    const [club, other] = [await aClub(api), await aClub(api)];
    const game = await club.lobby();
    await game.send('host', { type: 'cancel' });
    expectStatus(await api.post(`${game.path}/rematch`, {}, { token: club.token }), 201);
    expect(await feedOf(club)).toEqual(['game-created', 'game-cancelled', 'game-created']);

    const ofGuests = await other.lobby();
    for (const name of ['Gæst', 'Fremmed']) await ofGuests.join(name);
    await ofGuests.send('host', { type: 'start' });
    expectStatus(await api.post(`${ofGuests.path}/forks`, {}), 201);
    expect((await other.all('/feed')).map(({ position, type }) => `${position} ${type}`)).toEqual([
      '1 game-created',
      '2 game-started',
    ]);
  });

  it('have no turn for a pause or a stand-in, and one on resuming and when the member takes over', async () => {
    const club = await aClub(api);
    const game = await club.start(['Åse', 'Bo'], { hostControls: true, botPauseMs: 60_000 });
    for (const type of ['pause', 'resume']) await game.send('host', { type });
    await game.send(1, { type: 'stand-in', bot: 'cautious' });
    expect(await feedOf(club, '?after=2')).toEqual(['Åse', 'Åse']);
    await game.send(1, { type: 'take-over' });
    expect(await feedOf(club, '?after=2')).toEqual(['Åse', 'Åse', 'Åse']);
  });

  it('keep their places, and lose the name, when a member is forgotten and a game purged', async () => {
    const club = await aClub(api);
    const game = await club.start(['Åse', 'Bo']);
    const [created, started, turn] = await club.all('/feed');
    await club.forget('Åse');
    const prompt = `It is Member ${turn.member.slice(0, 8)}’s turn to roll.`;
    expect(await club.all('/feed')).toEqual([created, started, { ...turn, prompt }]);
    expectStatus(await api.delete(`/v1/admin/games/${game.id}`, { token: ADMIN_TOKEN }), 204);
    expect(await club.all('/feed')).toEqual([created, started, { ...turn, prompt: null }]);
  });
});

describe('the list', () => {
  let club;
  beforeAll(async () => {
    club = await aClub(api);
    await club.play(['Åse', 'Bo'], { access: 'private' });
    await club.play(['Bo', 'Carl']);
  });
  const AROUND = (name) => ['game-created', 'game-started', ...(name ? [name] : []), 'game-finished'];

  it('gives a member’s own turns and games', async () => {
    const of = (name, call = {}) => feedOf(club, `?limit=2&member=${club.members[name].id.toUpperCase()}`, call);
    expect(await of('Åse')).toEqual(AROUND('Åse'));
    expect(await of('Bo')).toEqual([...AROUND(null), ...AROUND('Bo')]);
    expect(await of('Bo', { token: undefined })).toEqual(AROUND('Bo'));
  });

  it('hides private games from one with no token, and from no member', async () => {
    expect(positions(await club.all('/feed?limit=3', { token: undefined }))).toEqual([5, 6, 7, 8]);
    expect(positions(await club.all('/feed?limit=3', { token: club.members.Carl.token }))).toEqual(range(1, 8));
  });

  it('says how far it has read', async () => {
    expect((await club.get('/feed?limit=3')).body).toMatchObject({ next: '3', position: 3, latest: 8 });
    const { body } = await club.get(`/feed?after=4&member=${club.members.Åse.id}`);
    expect(body).toEqual({ items: [], next: null, position: 8, latest: 8 });
  });

  it('refuses a position that it has not reached, and another club’s member', async () => {
    for (const headers of [{}, { accept: 'text/event-stream' }]) {
      const { body } = await club.get('/feed?after=9&wait=60', { headers });
      expect(body.errors).toEqual([
        { field: 'after', code: 'invalid', detail: 'must be at most 8, where the feed ends' },
      ]);
    }
    const { members } = await aClub(api);
    expect((await club.get(`/feed?member=${members.Åse.id}`)).body.code).toBe('member-not-found');
  });
});

describe('following', () => {
  it('a long poll waits for the first item that it wants', async () => {
    const club = await aClub(api);
    const waiting = club.get(`/feed?wait=60&member=${club.members.Carl.id}`);
    await listening(1);
    await club.start(['Åse', 'Bo']);
    await club.lobby(['Carl']);
    expect((await waiting).body).toMatchObject({ items: [{ position: 4, type: 'game-created' }], position: 4 });
    expect((await club.get('/feed?after=4&wait=1')).body).toEqual({ items: [], next: null, position: 4, latest: 4 });
  });

  it('a stream gives the stored items and then the new, and resumes', async () => {
    const club = await aClub(api);
    await addNotes(api.prisma, club, 600);
    const stream = await follow(club);
    await stream.reaches(600);
    await club.play(['Åse', 'Bo']);
    const resumed = await follow(club, '?after=1', { 'last-event-id': '602' });
    await Promise.all([stream.reaches(604), resumed.reaches(604)]);
    expect(stream.versions).toEqual(range(1, 604));
    expect(stream.events).toEqual(await club.all('/feed?limit=1000'));
    expect(resumed.versions).toEqual([603, 604]);
    for (const open of [stream, resumed]) open.close();
    await listening(0);
  });

  it('a stream ends with its token, and gets nothing from afterwards', async () => {
    const club = await aClub(api, { access: 'private' });
    const [replaced, forgotten] = await Promise.all(
      ['Åse', 'Bo'].map((name) => follow(club, '', { token: club.members[name].token })),
    );
    await club.post('/tokens', { member: club.members.Åse.id });
    await club.forget('Bo');
    await club.lobby();
    expect([await replaced.closed, await forgotten.closed]).toEqual([true, true]);
    expect([replaced.events, forgotten.events]).toEqual([[], []]);
  });

  it('the notifier of the docs tells each turn once, also those while it was stopped', async () => {
    const [, program] = /## A turn notifier.*?```js\n(.*?)```/s.exec(
      readFileSync(packagePath('docs', 'guides', 'run-a-league.md'), 'utf8'),
    );
    const cwd = mkdtempSync(join(tmpdir(), 'finans-test-'));
    writeFileSync(join(cwd, 'notifier.mjs'), program);
    const club = await aClub(api, { access: 'private' }, []);
    for (const [name, ref] of Object.entries({ Åse: 'user-1', Bo: 'user-2', Carl: 'user-3' }))
      await club.add(name, { ref });
    await club.play(['Åse', 'Bo']);

    /** What it prints until it has reached the position. */
    async function run(position, meanwhile = async () => {}) {
      const env = { FINANS_URL: api.url, CLUB: club.id, CLUB_TOKEN: club.token };
      const child = spawn(process.execPath, ['notifier.mjs'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
      const [printed, ended, file] = [child.stdout.toArray(), once(child, 'close'), join(cwd, 'position')];
      try {
        await eventually(async () => existsSync(file));
        await meanwhile();
        await eventually(async () => readFileSync(file, 'utf8') === String(position));
      } finally {
        child.kill();
        await ended;
      }
      return Buffer.concat(await printed).toString();
    }

    let game;
    const first = await run(7, async () => void (game = await club.start(['Åse', 'Bo'], AT_A_TABLE)));
    await club.start(['Carl', 'Bo']);
    await club.forget('Carl');
    await passTurn(game);
    expect([first, await run(11)]).toEqual([
      `user-1: It is Åse’s turn to roll. (game ${game.id})\n`,
      `user-2: It is Bo’s turn to roll. (game ${game.id})\n`,
    ]);
    rmSync(cwd, { recursive: true });
    await listening(0);
  });
});

describeOnPostgres('on two instances', () => {
  const other = new Api();
  beforeAll(() => other.start(api.database));
  afterAll(() => other.service.stop());

  it('a note that commits late gets a late position, and no follower skips it', async () => {
    const club = await aClub(api);
    const stream = await follow(club, '', { url: other.url });
    let late, prompt;
    await api.prisma.$transaction(async (transaction) => {
      late = await addNotes(transaction, club, 1, '2020-01-01T00:00:00.000Z');
      prompt = await club.lobby();
      await stream.reaches(1);
    });
    await stream.reaches(2);
    expect(stream.events).toMatchObject([{ game: prompt.id }, { game: late }]);
    stream.close();
  });

  it('games that are played on both at once give one feed, in each game’s order', async () => {
    const club = await aClub(api);
    const there = Object.assign(Object.create(club), { api: other });
    const streams = await Promise.all([api, other].map(({ url }) => follow(club, '', { url })));
    const games = await Promise.all(range(1, 12).map((number) => (number % 2 ? club : there).play(['Åse', 'Bo'])));
    const feed = await club.all('/feed');
    expect(positions(feed)).toEqual(range(1, 48));
    for (const { id } of games) {
      const items = feed.filter(({ game }) => game === id);
      expect(told(club, items)).toEqual(['game-created', 'game-started', 'Åse', 'game-finished']);
    }
    for (const stream of streams) {
      expect((await stream.reaches(48)).events).toEqual(feed);
      stream.close();
    }
  });
});
