import { EventStore } from '../../../src/event-store/event-store.js';
import { BackfillService } from '../../../src/modules/admin/backfill.service.js';
import { aBotGame, aStartedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually } from '../../support/service.js';
import { afterARent } from '../../support/table-game.js';

const api = aService();
const ROUTES = [
  '',
  '/balances',
  '/deeds',
  '/deposits',
  '/shares',
  '/bonds',
  '/standings',
  '/statement',
  '/actions?seat=1',
  '/receipt',
];
const TABLES = [
  'balance',
  'deposit',
  'deed',
  'share',
  'bond',
  'standing',
  'ledgerEntry',
  'snapshot',
  'gameListing',
  'gamePlayer',
];

const readAll = (game, query = '') =>
  Promise.all(ROUTES.map((route) => game.read(route + (route.includes('?') ? query.replace('?', '&') : query))));
const rebuild = (body = {}, token = ADMIN_TOKEN) => api.post('/v1/admin/rebuild', body, { token });

async function storedRows(gameId) {
  const asText = (row) => JSON.stringify(row, (_key, value) => (typeof value === 'bigint' ? Number(value) : value));
  const tables = await Promise.all(TABLES.map((table) => api.prisma[table].findMany({ where: { gameId } })));
  return tables.map((rows) => rows.map(asText).sort());
}

describe('a table game with undos', () => {
  let game;
  const moments = [];
  beforeAll(async () => {
    game = await aStartedGame(api, { chance: 'table', rules: { startingCash: 60_000 } }, 3);
    for (let stretch = 0; stretch < 10; stretch++) {
      await game.play(20);
      for (let undo = 0; undo < stretch % 3; undo++) await game.send('host', { type: 'undo' });
      moments.push(await readAll(game));
    }
    await game.play(1);
  });

  it('answers ?at= with what each route answered then, rounded down to a whole command', async () => {
    expect(await api.prisma.snapshot.count({ where: { gameId: game.id } })).toBeGreaterThan(2);
    for (const then of moments) {
      expect(await readAll(game, `?at=${then[0].version}`)).toEqual(then);
      expect(await game.read(`?at=${then[0].version + 1}`)).toEqual(then[0]);
    }
  });

  it('answers ?atTime= likewise, in any time zone', async () => {
    for (const then of moments) expect(await readAll(game, `?atTime=${then[0].updatedAt}`)).toEqual(then);
    const [middle] = moments[5];
    const inDenmark = new Date(Date.parse(middle.updatedAt) + 3_600_000).toISOString().replace('Z', '+01:00');
    expect(await game.read(`?atTime=${inDenmark}`)).toEqual(middle);
    expect(await game.read('?atTime=2999-01-01T00:00:00Z')).toEqual(await game.read());
  });

  it('has no moment before its first event or after its last', async () => {
    const { version } = await game.read();
    expect(await game.read('?at=1')).toMatchObject({ version: 1, status: 'lobby', players: [] });
    for (const query of ['at=0', `at=${version + 1}`, 'atTime=2001-01-01T00:00:00Z']) {
      expect((await api.get(`${game.path}?${query}`)).body).toMatchObject({ status: 404, code: 'version-not-found' });
    }
  });

  it('is the same after a restart, when it is loaded from a snapshot', async () => {
    const before = await readAll(game);
    await api.restart();
    expect(await readAll(game)).toEqual(before);
  });

  it('gets the very same rows from a rebuild, whether they were lost or wrong', async () => {
    const before = await storedRows(game.id);
    for (const table of TABLES.slice(1)) await api.prisma[table].deleteMany({ where: { gameId: game.id } });
    await api.prisma.balance.updateMany({ where: { gameId: game.id }, data: { balance: 1 } });
    await api.prisma.deed.create({
      data: { gameId: game.id, square: 99, owner: 'bank', built: false, mortgaged: false },
    });
    expect((await rebuild({ game: game.id })).body).toEqual({ games: 1, events: (await game.read()).version });
    expect(await storedRows(game.id)).toEqual(before);
  });
});

it('draws up a statement from the books in memory, also where an undo reaches back past them', async () => {
  const game = await aStartedGame(api, { chance: 'table', rules: { startingCash: 60_000 } }, 3);
  const statement = () => game.read('/statement');
  const version = async () => (await game.read()).version;
  while ((await version()) < 400) await game.play(1);
  const before = await statement();
  let commands = 0;
  for (; (await version()) < 550; commands++) await game.play(1);
  expect(await statement()).not.toEqual(before);
  while (commands--) await game.send('host', { type: 'undo' });

  const pages = jest.spyOn(api.service.app.get(EventStore), 'pages');
  expect(await statement()).toEqual(before);
  expect(pages.mock.calls[0][1]).toBeGreaterThanOrEqual(500);
  pages.mockRestore();
});

describe('an undo', () => {
  it('puts the game back, and the ledger shows the reversal', async () => {
    const game = await afterARent(api);
    const before = await game.read();
    const { game: after } = await game.send('host', { type: 'undo' });
    expect(after.version).toBeGreaterThan(before.version);
    expect(after).toMatchObject({
      awaiting: { kind: 'dice', seat: 2 },
      players: [{ cash: 750 }, { cash: 13_750, square: 3 }],
    });
    expect((await game.all('/ledger')).slice(-2)).toMatchObject([
      { from: 'seat:2:cash', to: 'seat:1:cash', amount: 500, reason: 'rent' },
      { from: 'seat:1:cash', to: 'seat:2:cash', amount: 500, reason: 'undo' },
    ]);
  });

  it('is in the banker’s past actions, with what it would have taken back then', async () => {
    const game = await afterARent(api);
    const actionsAt = async (query) => (await api.get(`${game.path}/actions${query}`, { token: game.hostToken })).body;
    const then = await actionsAt('');
    await game.endTurn();
    expect(await actionsAt(`?at=${then.version}`)).toEqual(then);
    expect(await actionsAt('?at=1&atTime=2030-01-01')).toMatchObject({ status: 400 });
  });

  it('takes back the end of the game, also in the game list', async () => {
    const game = await afterARent(api);
    const listed = async () => (await api.all('/v1/games')).find(({ id }) => id === game.id);
    await game.send('host', { type: 'finish' });
    expect(await listed()).toMatchObject({ status: 'finished', players: [{ rank: 2 }, { rank: 1 }] });
    await game.send('host', { type: 'undo' });
    expect(await listed()).toMatchObject({ status: 'playing', endedAt: null });
    expect(await game.endTurn()).toMatchObject({ round: 4, turnSeat: 1 });
  });
});

it('names a fork, and not its parent, in a receipt for the part that it inherited', async () => {
  const game = await aStartedGame(api);
  const { version, hash } = await game.read('/receipt');
  const { id } = (await api.post(`${game.path}/forks`, {})).body.game;
  expect((await api.get(`/v1/games/${id}/receipt?at=${version}`)).body).toMatchObject({ game: id, version, hash });
});

describe('a rebuild', () => {
  it('mends a long log stretch by stretch, with the rows before its start and past its end, as a backfill does', async () => {
    const game = await aBotGame(api, { rules: { startingCash: 1_000_000 }, end: { rounds: 60 } });
    await eventually(async () => (await game.read()).status === 'finished');
    const where = { gameId: game.id };
    const ledger = () => api.prisma.ledgerEntry.findMany({ where, orderBy: { version: 'asc' } });
    const rows = await ledger();
    expect(rows.at(-1).version).toBeGreaterThan(1000);
    await api.prisma.ledgerEntry.updateMany({ where, data: { amount: 1 } });
    await api.prisma.ledgerEntry.createMany({ data: [-5, 999_999].map((version) => ({ ...rows[0], version })) });
    await api.prisma.snapshot.deleteMany({ where });

    expect((await rebuild({ game: game.id })).status).toBe(200);
    expect(await ledger()).toEqual(rows);
    expect(await api.prisma.snapshot.count({ where })).toBe(Math.floor((await game.read()).version / 200));

    await api.prisma.ledgerEntry.updateMany({ where, data: { round: 0, aboutSquare: null } });
    await api.prisma.staleProjection.create({ data: { ...where, tableName: 'ledger' } });
    await api.service.app.get(BackfillService).onModuleInit();
    expect(await ledger()).toEqual(rows);
  });

  it('needs the admin token and a game that exists', async () => {
    const game = await aStartedGame(api);
    expect((await api.post('/v1/admin/rebuild')).status).toBe(401);
    expect((await rebuild({}, game.hostToken)).status).toBe(401);
    expect((await rebuild({ game: crypto.randomUUID() })).status).toBe(404);
  });

  it('runs while play goes on', async () => {
    const game = await aStartedGame(api, { end: { rounds: 99 } });
    let playing = true;
    const rebuilding = (async () => {
      while (playing) expect((await rebuild({ game: game.id })).status).toBe(200);
    })();
    await game.play(60).finally(() => (playing = false));
    await rebuilding;
    const played = await storedRows(game.id);
    await rebuild({ game: game.id });
    expect(await storedRows(game.id)).toEqual(played);
  });

  it('leaves the old rows of a game that fails, and rebuilds the others', async () => {
    const [broken, sound] = [await afterARent(api), await aStartedGame(api)];
    const [brokenRows, soundRows] = [await storedRows(broken.id), await storedRows(sound.id)];
    await api.prisma.balance.deleteMany({ where: { gameId: sound.id } });
    await api.prisma
      .$executeRaw`ALTER TABLE ledger ADD CONSTRAINT no_rent CHECK (reason <> 'rent' OR amount <> 500) NOT VALID`;
    const { body } = await rebuild();
    await api.prisma.$executeRaw`ALTER TABLE ledger DROP CONSTRAINT no_rent`;
    expect(body).toMatchObject({ status: 500, code: 'rebuild-failed' });
    expect(body.failed.map(({ game }) => game)).toContain(broken.id);
    expect(await storedRows(broken.id)).toEqual(brokenRows);
    expect(await storedRows(sound.id)).toEqual(soundRows);
  });
});
