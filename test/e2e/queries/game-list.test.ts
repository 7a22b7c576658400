import { BackfillService } from '../../../src/modules/admin/backfill.service.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';
import { atTheBranch } from '../../support/table-game.js';

const api = aService({ FINANS_LOG_LEVEL: 'silent' });
const found = (query: Record<string, string>) => api.all(`/v1/games?${new URLSearchParams(query).toString()}`);
const ids = async (query: Record<string, string>) => (await found(query)).map(({ id }) => id);
const itemOf = async ({ id }) => (await found({})).find((item) => item.id === id);
const forkOf = async (game, body = {}) => new HostedGame(api, (await api.post(`${game.path}/forks`, body)).body);

async function expectListedAsShown(game) {
  const { version, round, updatedAt, awaiting } = await game.read();
  delete awaiting?.prompt;
  const item = await itemOf(game);
  expect(item).toMatchObject({ version, round, updatedAt });
  expect(item.awaiting).toEqual(awaiting);
}

describe('q', () => {
  let game;
  beforeAll(async () => {
    for (const access of ['private', 'public']) {
      game = await aLobby(api, { name: 'Fredags-hygge 🎲 2026', access }, 0);
      for (const name of ['Åse Jensen', 'O’Brien', 'Οδυσσέας', 'Søren Kjærgård', 'Joël Müller', 'Aagaard'])
        await game.join(name);
    }
  });

  it.each([
    'Åse',
    'A\u030ASE',
    ' jen ',
    'jensen åse',
    'hyg',
    'fredags brien',
    "o'br",
    'ΟΔΥΣ',
    '🎲',
    '202',
    'åse:* & !',
    ...['kjaergaard', 'kjargard', 'KJÆRGAARD', 'soren', 'soeren', 'gaard', 'ærgå', 'Ase', 'Ågård', 'ensen'],
    ...['joel', 'el', 'mueller', 'muller', 'οδυσσεας'],
  ])('finds the public game by %s', async (q) => expect(await ids({ q })).toEqual([game.id]));

  it.each(['sorenkj', 'kjergaard', 'åse hansen', '%', '_', "' | '", '\\'])('finds nothing by %s', async (q) => {
    expect(await ids({ q })).toEqual([]);
  });

  it('forgets a player who has left', async () => {
    await game.send(1, { type: 'leave' });
    expect(await ids({ q: 'jensen' })).toEqual([]);
  });
});

it('filters by several statuses, by origin and by whole days, and takes an empty parameter as absent', async () => {
  const name = 'Filtered';
  const lobby = await aLobby(api, { name });
  const playing = await aStartedGame(api, { name });
  const fork = await forkOf(playing);
  await fork.send(1, { type: 'resign' });
  const imported = (await api.post('/v1/imports', await fork.read('/export'))).body.game;
  const only = async (query) => (await ids({ q: name, ...query })).sort();
  const these = (...games) => games.map(({ id }) => id).sort();

  expect(await only({ status: 'playing,finished' })).toEqual(these(playing, fork, imported));
  expect(await only({ origin: 'none' })).toEqual(these(lobby, playing));
  expect(await only({ origin: 'fork' })).toEqual(these(fork));
  expect(await only({ origin: 'import' })).toEqual(these(imported));
  expect(await only({ status: '', origin: '', player: '', from: '', to: '', limit: '' })).toHaveLength(4);

  for (const [game, createdAt] of [
    [lobby, '2020-03-05T00:00:00.000Z'],
    [playing, '2020-03-05T23:59:59.999Z'],
    [fork, '2020-03-06T00:00:00.000Z'],
  ] as const) {
    await api.prisma.gameListing.update({ where: { gameId: game.id }, data: { createdAt } });
  }
  expect(await only({ from: '2020-03-05', to: '2020-03-05' })).toEqual(these(lobby, playing));
  expect(await only({ from: '2020-03-05T00:01Z', to: '2020-03-06T01:00+01:00' })).toEqual(these(playing, fork));
});

it('shows the round and the question after turns, an undo, a fork and a turn that spans a snapshot', async () => {
  await expectListedAsShown(await aLobby(api, {}, 0));
  const game = await atTheBranch(api, { turnSeconds: 900, rulesVersion: 2 });
  expect(await itemOf(game)).toMatchObject({ round: 2, awaiting: { kind: 'end-turn', seat: 1 }, source: null });
  await game.endTurn();
  await game.roll([1]);
  const { version } = await game.endTurn();
  expect(await itemOf(game)).toMatchObject({ round: 3, version });

  const fork = await forkOf(game);
  expect((await itemOf(fork)).source).toEqual({ game: game.id, version });
  await expectListedAsShown(fork);

  for (let undone = 0; undone < 4; undone++) {
    await game.send('host', { type: 'undo' });
    expect((await itemOf(game)).round).toBe(2);
  }
  while ((await game.send(1, { type: 'deposit', amount: 1 })).game.version < 210);
  expect((await itemOf(game)).round).toBe(2);
  await expectListedAsShown(game);
});

it('shows the wealth once the game is finished', async () => {
  const game = await atTheBranch(api);
  expect((await itemOf(game)).players).toMatchObject([{ wealth: null }, { wealth: null }]);
  await game.send('host', { type: 'finish' });
  // A car costs 10,000 and counts for nothing.
  expect((await itemOf(game)).players).toMatchObject([
    { rank: 2, wealth: 3_750 },
    { rank: 1, wealth: 13_750 },
  ]);
  await expectListedAsShown(game);
});

it('makes what a migration left stale again at start-up, and passes over what it cannot make', async () => {
  const game = await aStartedGame(api, { name: 'Gammel' });
  const fork = await forkOf(game);
  for (let more = 0; more < 50; more++) await aLobby(api, { name: 'Gammel' }, 0);
  await api.prisma.$executeRaw`UPDATE game_list SET words = '', terms = '', source = NULL`;
  await api.prisma.$executeRaw`INSERT INTO stale_projections SELECT id, 'game_list' FROM games`;
  const unknown = { gameId: game.id, tableName: 'a_table_that_is_gone' };
  await api.prisma.staleProjection.create({ data: unknown });

  await api.service.app.get(BackfillService).onModuleInit();
  expect(await ids({ q: 'gammel' })).toHaveLength(52);
  expect(await ids({ q: 'gammel', limit: '20' })).toEqual(await ids({ q: 'gammel' }));
  expect((await fork.read('/audit')).ok).toBe(true);
  expect(await api.prisma.staleProjection.findMany()).toEqual([unknown]);
});
