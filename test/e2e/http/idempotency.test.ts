import { randomUUID } from 'node:crypto';
import { EventStore } from '../../../src/event-store/event-store.js';
import { GameLoaderService } from '../../../src/modules/games/game-loader.service.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService } from '../../support/service.js';
import { atTheBranch } from '../../support/table-game.js';
import { testEdition } from '../../support/test-edition.js';

const api = aService();
const replayed = (answer) => answer.headers['idempotent-replayed'] === 'true';
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const statuses = (answers) => answers.map((answer) => answer.status).sort();

function expectOneFirstAnswer(answers) {
  const [first, ...others] = answers.filter((answer) => !replayed(answer));
  expect(others).toEqual([]);
  expect(first.status).toBeLessThan(300);
  for (const { status, body } of answers) expect({ status, body }).toEqual({ status: first.status, body: first.body });
}

describe('a repeat of a key', () => {
  it('gets the first answer after play has gone on, and after a restart', async () => {
    const game = await aStartedGame(api, { end: { rounds: 99 } });
    const roll = { type: 'roll', expectedVersion: (await game.read()).version };
    const first = await game.try(1, roll, { key: 'first roll' });
    const { version } = await game.play(80);
    const second = await game.try(1, roll, { key: 'first roll' });
    await api.restart();
    expectOneFirstAnswer([first, second, await game.try(1, roll, { key: 'first roll' })]);
    expect((await game.read()).version).toBe(version);
  });

  it('gets the first answer though that commits just after the repeat has read the game', async () => {
    const game = await aStartedGame(api);
    const loader = api.service.app.get(GameLoaderService);
    const before = await loader.current(game.id);
    const roll = () => game.try(1, { type: 'roll', expectedVersion: before.state.version }, { key: 'close' });
    const first = await roll();
    jest.spyOn(loader, 'check').mockResolvedValueOnce({ game: before, tokenStatus: 'live' });
    expectOneFirstAnswer([first, await roll()]);
  });

  it('has no second effect where the command would be allowed again', async () => {
    const game = await atTheBranch(api);
    expectOneFirstAnswer(await times(12, () => game.try(1, { type: 'deposit', amount: 100 }, { key: 'once' })));
    expect((await game.read()).players[0]).toMatchObject({ cash: 3_650, deposit: 100 });
  });

  it('answers a leave, though the token has died', async () => {
    const game = await aLobby(api, { access: 'private' });
    const leave = () => game.try(1, { type: 'leave' }, { key: 'bye' });
    expectOneFirstAnswer([await leave(), await leave()]);
  });

  it('makes one game and one seat, and keeps their tokens sealed', async () => {
    const [key, name] = [randomUUID(), randomUUID()];
    const created = await times(8, () => api.post('/v1/games', { name, access: 'open' }, { key }));
    expectOneFirstAnswer(created);
    expect(await api.prisma.gameListing.count({ where: { name } })).toBe(1);

    const { game, hostToken } = created[0].body;
    const joined = await times(8, () => api.post(`/v1/games/${game.id}/players`, { name: 'Åse' }, { key }));
    expectOneFirstAnswer(joined);
    const records = await api.prisma.idempotencyRecord.findMany({ where: { gameId: game.id } });
    const kept = records.map((record) => Buffer.from(record.answer).toString('latin1')).join();
    expect(records).toHaveLength(2);
    expect(kept).not.toContain(hostToken);
    expect(kept).not.toContain(joined[0].body.token);
  });

  it.each([
    ['/v1/editions', testEdition(), undefined],
    ['/v1/admin/rebuild', {}, ADMIN_TOKEN],
  ])('is known on %s too', async (path, body, token) => {
    expectOneFirstAnswer(await times(3, () => api.post(path, body, { key: 'again', token })));
  });
});

describe('a key', () => {
  it('cannot be reused for another request', async () => {
    const game = await atTheBranch(api);
    const key = randomUUID();
    const reused = { status: 422, code: 'idempotency-key-reused' };
    await game.send(1, { type: 'deposit', amount: 100 }, { key });
    expect((await game.try(1, { type: 'deposit', amount: 200 }, { key })).body).toMatchObject(reused);
    await api.post('/v1/games', { name: 'one' }, { key });
    expect((await api.post('/v1/games', { name: 'two' }, { key })).body).toMatchObject(reused);
    expect((await game.read()).players[0].deposit).toBe(100);
  });

  it('is not used up by a refusal, nor by another token', async () => {
    const game = await aStartedGame(api, {}, 3);
    expect((await game.try(2, { type: 'roll' }, { key: 'k' })).status).toBe(409);
    for (const seat of [2, 3]) {
      const answer = await game.try(seat, { type: 'resign' }, { key: 'k' });
      expect([answer.status, replayed(answer)]).toEqual([200, false]);
    }
  });

  it.each(['abc', '00000000-0000-0000-0000-000000000000'])(
    'like %s is refused where the answer holds a token',
    async (key) => {
      const { body } = await api.post('/v1/games', {}, { key });
      expect(body).toMatchObject({ status: 400, errors: [{ field: 'Idempotency-Key' }] });
    },
  );
});

describe('a race', () => {
  it('for the last seat has one winner', async () => {
    const game = await aLobby(api, { access: 'open' }, 5);
    const answers = await times(6, (index) => api.post(`${game.path}/players`, { name: `Late ${index}` }));
    expect(statuses(answers)).toEqual([201, 409, 409, 409, 409, 409]);
    expect(answers.filter(({ body }) => body.code === 'game-full')).toHaveLength(5);
  });

  it('for one name has one winner', async () => {
    const game = await aLobby(api, { access: 'open' }, 0);
    const answers = await times(4, () => api.post(`${game.path}/players`, { name: 'Bo' }));
    expect(answers.map(({ body }) => body.code ?? 'joined').sort()).toEqual([
      'joined',
      'name-taken',
      'name-taken',
      'name-taken',
    ]);
  });

  it('at one version has one winner, and the losers are told the new version', async () => {
    const game = await atTheBranch(api);
    const { version: expectedVersion } = await game.read();
    const answers = await times(10, () => game.try(1, { type: 'deposit', amount: 100, expectedVersion }));
    const { version, players } = await game.read();
    expect(players[0].deposit).toBe(100);
    expect(answers.filter(({ body }) => body.code === 'stale-version' && body.version === version)).toHaveLength(9);
  });

  it('for the same cash spends it once', async () => {
    const game = await atTheBranch(api);
    const answers = await times(5, () => game.try(1, { type: 'deposit', amount: 1_000 }));
    expect(statuses(answers)).toEqual([200, 200, 200, 409, 409]);
    expect((await game.read()).players[0]).toMatchObject({ cash: 750, deposit: 3_000 });
  });
});

describe('a key in quotes', () => {
  const DEPOSIT = { type: 'deposit', amount: 100 };

  it.each([
    ['plain', '"plain"'],
    ['"a \\"b\\" \\\\"', 'a "b" \\'],
    ['x'.repeat(255), `"${'x'.repeat(255)}"`],
  ])('is the same key as without (%#)', async (...keys) => {
    const game = await atTheBranch(api);
    expectOneFirstAnswer(await times(4, (index) => game.try(1, DEPOSIT, { key: keys[index % 2] })));
  });

  it('creates one game', async () => {
    const key = randomUUID();
    expectOneFirstAnswer(await times(4, (index) => api.post('/v1/games', {}, { key: index % 2 ? key : `"${key}"` })));
  });

  it('costs a first try no look-up', async () => {
    const game = await atTheBranch(api);
    const find = jest.spyOn(api.service.app.get(EventStore), 'findIdempotency');
    await game.send(1, DEPOSIT, { key: '"first"' });
    expect(find).not.toHaveBeenCalled();
    find.mockRestore();
  });
});
