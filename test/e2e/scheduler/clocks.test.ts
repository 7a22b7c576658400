import { EventStore } from '../../../src/event-store/event-store.js';
import { describeOnPostgres } from '../../support/database.js';
import { aBotGame, aLobby, aStartedGame } from '../../support/hosted-game.js';
import { Api, aService, eventually } from '../../support/service.js';
import { range } from '../../support/stream.js';
import { skip } from '../../support/time.js';

const api = aService({ FINANS_MAX_EVENTS: '1000', FINANS_LOG_LEVEL: 'silent' });
const [MINUTE, HOUR] = [60_000, 3_600_000];

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

/** Looks at the database only, since no request may be what makes a clock fire. */
const comesToRest = (game) =>
  eventually(async () => (await api.prisma.game.findUnique({ where: { id: game.id } })).dueAt === null);
const passes = (game, version) =>
  eventually(async () => (await api.service.app.get(EventStore).version(game.id)) > version);
const commandsBy = async (game, actor) =>
  (await game.all('/events?type=command-accepted')).filter((event) => event.actor.startsWith(actor));

it('rolls for a player whose time is up, and not before', async () => {
  const game = await aStartedGame(api, { turnSeconds: 1, end: { rounds: 1 } });
  const started = (await game.all('/events?type=game-started'))[0];
  await passes(game, started.version + 10);
  const [first] = await commandsBy(game, 'clock');
  expect(first).toMatchObject({ actor: 'clock', data: { command: { type: 'roll' } } });
  expect(Date.parse(first.at)).toBeGreaterThanOrEqual(Date.parse(started.at) + 1000);
});

it('shows the time bank, which runs for the awaited player and stands in a pause', async () => {
  const game = await aStartedGame(api, { hostControls: true });
  const started = await game.read();
  const full = { timeLeft: 5 * MINUTE, timeRunsOutAt: null };
  expect(started.players).toMatchObject([{ ...full, timeRunsOutAt: started.awaiting.deadline }, full]);

  skip(MINUTE);
  await game.send('host', { type: 'pause' });
  const paused = await game.read();
  const used = Date.parse(paused.updatedAt) - Date.parse(started.updatedAt);
  expect(used).toBeGreaterThanOrEqual(MINUTE);
  expect(paused.players).toMatchObject([{ ...full, timeLeft: 5 * MINUTE - used }, full]);
  expect((await game.read(`?at=${started.version}`)).players).toEqual(started.players);
  expect((await game.read('/audit')).ok).toBe(true);
});

it('finishes and scores a game whose minutes are up', async () => {
  const game = await aStartedGame(api, { turnSeconds: null, end: { minutes: 5 } });
  skip(5 * MINUTE);
  await comesToRest(game);
  expect(await game.all('/events?type=game-finished')).toMatchObject([
    { actor: 'clock', data: { reason: 'minutes', standings: [{ rank: 1 }, { rank: 1 }] } },
  ]);
});

it('gives a bot no move once the minutes are up', async () => {
  const game = await aBotGame(api, { botPauseMs: MINUTE, end: { minutes: 2 } });
  skip(2 * MINUTE);
  await comesToRest(game);
  expect(await commandsBy(game, 'bot')).toEqual([]);
});

it('cancels a lobby after 24 hours, and not after 23', async () => {
  const older = await aLobby(api);
  skip(HOUR);
  const newer = await aLobby(api);
  skip(23 * HOUR);
  await comesToRest(older);
  expect(await older.all('/events?type=game-cancelled')).toMatchObject([
    { actor: 'clock', data: { reason: 'expired' } },
  ]);
  expect((await newer.read()).status).toBe('lobby');
});

it('rolls at a table, but leaves the dice to the banker', async () => {
  const game = await aStartedGame(api, { chance: 'table', turnSeconds: 60 });
  skip(MINUTE);
  await comesToRest(game);
  expect((await game.read()).awaiting).toMatchObject({ kind: 'dice', deadline: null });
});

it('does after a restart what fell due meanwhile, once', async () => {
  const turn = await aStartedGame(api, { turnSeconds: 600 });
  const timed = await aStartedGame(api, { turnSeconds: null, end: { minutes: 10 } });
  const bots = await aBotGame(api, { botPauseMs: MINUTE });
  const versions = [(await turn.read()).version, (await bots.read()).version];
  await api.service.stop();
  skip(30 * MINUTE);
  await api.start(api.database);

  await Promise.all([passes(turn, versions[0]), passes(bots, versions[1]), comesToRest(timed)]);
  expect(await commandsBy(turn, 'clock')).toHaveLength(1);
  expect(await commandsBy(timed, 'clock')).toHaveLength(1);
  expect(await commandsBy(bots, 'bot')).toMatchObject([{ actor: 'bot:1' }]);
});

it('finishes and scores a game that reaches the limit of events', async () => {
  const game = await aBotGame(api, { rules: { startingCash: 1_000_000 } });
  await comesToRest(game);
  const [finished] = await game.all('/events?type=game-finished');
  expect(finished.data.reason).toBe('event-limit');
  expect(finished.data.standings.map(({ rank }) => rank)).toContain(1);
  expect(finished.version).toBeGreaterThanOrEqual(1000);
});

it('goes on with other games while more than a round of them cannot be loaded', async () => {
  const broken = range(1, 40).map(() => ({
    id: crypto.randomUUID(),
    version: 1,
    hash: Buffer.of(),
    dueAt: new Date(0),
    bytes: 0,
    widest: 0,
  }));
  await api.prisma.game.createMany({ data: broken });
  await api.prisma.$executeRaw`
    INSERT INTO events SELECT id, 1, 'not-a-beginning', now(), 'host', '{}', '' FROM games WHERE due_at < '1971-01-01'`;
  const game = await aBotGame(api, { end: { rounds: 1 } });
  await comesToRest(game);
  expect((await game.read()).status).toBe('finished');
  for (const { id } of broken) await api.service.app.get(EventStore).purge(id, []);
});

it('puts a game in the background only while no person is in it', async () => {
  const game = await aLobby(api, { botPauseMs: MINUTE }, 1);
  const isBackground = async () => (await api.prisma.game.findUnique({ where: { id: game.id } })).background;
  for (const bot of ['cautious', 'investor']) await game.join(bot, { bot });
  await game.send('host', { type: 'start' });
  expect(await isBackground()).toBe(false);
  await game.send(1, { type: 'resign' });
  expect(await isBackground()).toBe(true);
});

describeOnPostgres('an instance whose own calendar is three hours ahead', () => {
  it('ends no game, and stamps events with the time of the database', async () => {
    const game = await aStartedGame(api, { turnSeconds: null, end: { minutes: 150 } });
    const timers = ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate'];
    const real = ['hrtime', 'nextTick', 'performance', 'queueMicrotask', ...timers];
    jest.useFakeTimers({ now: Date.now() + 3 * HOUR, advanceTimers: true, doNotFake: real as never });
    const ahead = await new Api().start(api.database);
    // Its scheduler has looked at what is due by the time that these bots are done.
    await comesToRest(await aBotGame(ahead, { end: { rounds: 1 } }));
    const { createdAt } = await (await aLobby(ahead, {}, 0)).read();
    await ahead.service.stop();

    const [{ inPast }] = await api.prisma.$queryRaw<any[]>`SELECT ${createdAt}::text::timestamptz <= now() AS "inPast"`;
    expect([(await game.read()).status, inPast]).toEqual(['playing', true]);
  });
});

describeOnPostgres('with three instances', () => {
  it('fires each clock once', async () => {
    const others = await Promise.all([1, 2].map(() => new Api().start(api.database)));
    const games = await Promise.all(range(1, 20).map(() => aStartedGame(api, { turnSeconds: 600 })));
    const lobby = await aLobby(api);
    const { version } = await games[0].read();
    skip(10 * MINUTE);
    await Promise.all(games.map((game) => passes(game, version)));
    for (const game of games) expect(await commandsBy(game, 'clock')).toHaveLength(1);

    skip(24 * HOUR);
    await Promise.all([lobby, ...games].map(comesToRest));
    await Promise.all(others.map((other) => other.service.stop()));
    for (const game of games) expect(await commandsBy(game, 'clock')).toHaveLength(2);
    expect(await commandsBy(lobby, 'clock')).toHaveLength(1);
  });
});
