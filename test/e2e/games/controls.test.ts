import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';
import { afterARent } from '../../support/table-game.js';
import { skip } from '../../support/time.js';

const api = aService();
const [SECOND, HOUR] = [1000, 3_600_000];

afterEach(() => jest.restoreAllMocks());

const typesOf = (listed) => [...new Set(listed.map(({ command }) => command.type))];
const told = async (game: HostedGame) => (await game.all('/story')).filter(({ minor }) => !minor);
const forkOf = async (game: HostedGame, body: object) =>
  new HostedGame(api, expectStatus(await api.post(`${game.path}/forks`, body, { token: game.hostToken }), 201).body);

it('shows the options before anybody joins, and gives a slow game rounds in place of minutes', async () => {
  const usual = { rulesVersion: 3, hostControls: false, autoEndTurn: false, paused: false };
  expect(await (await aLobby(api, {}, 0)).read()).toMatchObject({ ...usual, end: { minutes: 150, rounds: null } });
  expect(await (await aLobby(api, { chance: 'table' }, 0)).read()).toMatchObject({ hostControls: true });
  expect((await (await aLobby(api, { turnSeconds: 86_400 }, 0)).read()).end).toEqual({ minutes: null, rounds: 120 });
  expect((await api.post('/v1/games', { rulesVersion: 4 })).body.errors).toMatchObject([{ field: 'rulesVersion' }]);
});

it('lists controls beside the actions, which keep their meaning', async () => {
  const game = await aStartedGame(api, { hostControls: true });
  const [host, waiting] = [await game.read('/actions'), await game.read('/actions', 2)];
  expect([typesOf(host.actions), typesOf(host.controls).sort()]).toEqual([[], ['finish', 'pause', 'stand-in']]);
  expect([typesOf(waiting.actions), typesOf(waiting.controls)]).toEqual([['resign'], ['stand-in']]);
  expect(typesOf((await game.send('host', { type: 'pause' })).controls)).toContain('resume');
});

it.each([
  [false, 'host', { type: 'pause' }, 409],
  [false, 'host', { type: 'finish' }, 409],
  [false, 'host', { type: 'stand-in', bot: 'cautious', seat: 1 }, 409],
  [true, 1, { type: 'pause' }, 403],
  [true, 1, { type: 'stand-in', bot: 'cautious', seat: 2 }, 403],
  [true, 1, { type: 'take-over' }, 409],
  [true, 'host', { type: 'resume' }, 409],
] as const)('with hostControls %s refuses %s the control %j', async (hostControls, who, command, status) => {
  const game = await aStartedGame(api, { hostControls });
  const before = await game.read();
  expect((await game.try(who, command)).status).toBe(status);
  expect(await game.read()).toEqual(before);
});

it('stops both clocks and the bots while it is paused', async () => {
  const game = await aStartedGame(api, { hostControls: true, botPauseMs: 60_000 });
  await game.send(1, { type: 'stand-in', bot: 'cautious' });
  const { version } = (await game.send('host', { type: 'pause' })).game;
  expect((await api.prisma.game.findUnique({ where: { id: game.id } })).dueAt).toBeNull();

  skip(5 * HOUR);
  expect((await game.try(1, { type: 'roll' })).body).toMatchObject({ status: 409, code: 'game-paused', version });
  const resumed = (await game.send('host', { type: 'resume' })).game;
  expect(resumed).toMatchObject({ status: 'playing', paused: false });
  expect(Date.parse(resumed.endsAt) - Date.parse(resumed.startedAt)).toBeGreaterThanOrEqual(7.5 * HOUR);
  expect((await game.read(`?at=${version}`)).paused).toBe(true);
});

it('finishes a game with no clock that both have walked away from, and all that reads its log agrees', async () => {
  const game = await aLobby(api, { hostControls: true, turnSeconds: null, end: { rounds: 3 }, autoEndTurn: true });
  await game.send('host', { type: 'start', byDice: true });
  for (const type of ['pause', 'resume']) await game.send('host', { type });
  await api.post(`${game.path}/tokens`, { role: 'seat', seat: 2 }, { token: game.hostToken });
  for (const seat of [1, 2]) await game.send('host', { type: 'stand-in', bot: 'investor', seat });
  await eventually(async () => (await game.read()).status === 'finished');

  const ended = await game.read();
  expect(ended.players).toMatchObject([{ standIn: 'investor', bot: null }, { standIn: 'investor' }]);
  const lines = await told(game);
  expect(lines.filter(({ type }) => type === 'stand-in-started')).toMatchObject([{ by: 'host' }, { by: 'host' }]);
  expect(lines.findLast(({ type }) => type === 'dice-thrown').by).toBe('bot');

  expectStatus(await api.post('/v1/admin/rebuild', { game: game.id }, { token: ADMIN_TOKEN }), 200);
  await api.restart();
  expect(await game.read()).toEqual(ended);
  expect((await game.read('/audit')).verdict).toBe('proved');
  const imported = expectStatus(await api.post('/v1/imports', await game.read('/export')), 201).body;
  expect([imported.audit.verdict, imported.game.players]).toEqual(['proved', ended.players]);
});

it('tells that the clock answered, and hardly waits for a player who is away until they are back', async () => {
  const game = await aStartedGame(api, { turnSeconds: 60 });
  while (!(await game.read()).players[0].away) {
    const { version } = await game.read();
    skip(60 * SECOND);
    await eventually(async () => (await game.read()).version > version);
  }
  const byClock = (await told(game)).filter(({ by }) => by === 'clock');
  expect(byClock[0].text).toMatch(/Åse.*time|time.*Åse/i);
  expect((await game.send(1, { type: 'take-over' })).game.players[0].away).toBe(false);
});

it('marks what is undone on every page of the story, and says what an undo would take back', async () => {
  const game = await afterARent(api);
  const rent = (await told(game)).findLast(({ text }) => text.includes('rent'));
  // The banker entered Bo's dice.
  expect(rent).toMatchObject({ undone: false, by: 'host' });
  const undo = (await game.read('/actions')).actions.find(({ command }) => command.type === 'undo');
  expect(undo.label).toMatch(/Bo/);

  const { version } = await game.read();
  const [dice] = (await game.all('/events?type=command-accepted')).slice(-1);
  await game.send('host', undo.command);
  const undone = (await game.all('/story?limit=3')).filter((line) => line.undone).map((line) => line.version);
  expect(undone).toEqual(Array.from({ length: version - dice.version + 1 }, (_, place) => dice.version + place));
  expect(undone).toContain(rent.version);
});

describe('a fork', () => {
  it('takes a name, a stricter access and a pause, and keeps the version of the rules', async () => {
    const game = await aStartedGame(api, { rulesVersion: 1 });
    const fork = await forkOf(game, { name: ' What if ', access: 'private', paused: true });
    const shown = { name: 'What if', access: 'private', paused: true, hostControls: true, rulesVersion: 1 };
    expect(await fork.read()).toMatchObject(shown);
    expect((await api.get(fork.path)).status).toBe(404);
    expect((await api.all('/v1/games?origin=fork')).map(({ id }) => id)).not.toContain(fork.id);

    await fork.send('host', { type: 'resume' });
    await fork.send(1, { type: 'roll' });
    expect((await fork.read('/audit')).ok).toBe(true);
  });

  it('is never more open than its parent, from whichever moment', async () => {
    const game = await aStartedGame(api);
    const { version } = await game.read();
    const closed = await forkOf(game, { access: 'private' });
    const refused = await api.post(`${closed.path}/forks`, { access: 'public' }, { token: closed.hostToken });
    expect(refused.body.errors).toMatchObject([{ field: 'access', code: 'invalid' }]);
    expect((await (await forkOf(closed, { at: version })).read()).access).toBe('private');
  });
});
