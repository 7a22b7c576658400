import { randomUUID } from 'node:crypto';
import { RULES_VERSION } from '../../../src/domain/index.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, expectStatus } from '../../support/service.js';

const api = aService();

const OPTIONS = {
  name: 'Friday',
  access: 'private',
  end: { minutes: null, rounds: 7 },
  turnSeconds: 60,
  botPauseMs: 60_000,
  rulesVersion: 1,
  hostControls: true,
  autoEndTurn: true,
};

/** Åse and Bo, and a bot in seat 3. */
async function anEndedGame() {
  const game = await aLobby(api, { ...OPTIONS, rules: { syndicates: 0 } });
  await game.join('Robo', { bot: 'investor' });
  await game.send('host', { type: 'start' });
  await game.send('host', { type: 'finish' });
  return game;
}

const ask = (game: HostedGame, token = game.tokens[2], key?: string) =>
  api.post(`${game.path}/rematch`, undefined, { token, key });
const rematchOf = async (game: HostedGame) => new HostedGame(api, expectStatus(await ask(game), 201).body);
const join = async (game: HostedGame, token: string, name = 'Åse') =>
  (await api.post(`${game.path}/players`, { name }, { token })).status;
const purge = (game: HostedGame, key?: string) => api.delete(`/v1/admin/games/${game.id}`, { token: ADMIN_TOKEN, key });

it('opens a lobby with the same options and bots and the newest rules, and the old game shows it without growing', async () => {
  const game = await anEndedGame();
  const before = await game.read();
  expect(before.rematch).toBeNull();

  const answer = expectStatus(await ask(game), 201);
  const next = new HostedGame(api, answer.body);
  expect(answer.headers.location).toBe(next.path);
  expect(answer.body.game).toMatchObject({
    ...OPTIONS,
    status: 'lobby',
    rulesVersion: RULES_VERSION,
    rules: { syndicates: 0 },
    players: [{ seat: 1, name: 'Robo', bot: 'investor' }],
  });
  expect(answer.body.game.seedCommitment).not.toBe(before.seedCommitment);
  expect(await game.read()).toEqual({ ...before, rematch: next.id });
  expect((await next.read('/audit')).ok).toBe(true);
});

it('takes the old seat and host tokens as invites, and no others', async () => {
  const game = await anEndedGame();
  const next = await rematchOf(game);
  expect(await join(next, game.watchToken)).toBe(404);
  expect(await join(next, game.inviteToken)).toBe(404);
  expect(await join(next, game.tokens[1])).toBe(201);
  expect(await join(next, game.hostToken, 'Bo')).toBe(201);
  expect((await next.try('host', { type: 'start' }, { token: game.hostToken })).status).toBe(403);
});

it('takes no old token that is replaced, and none once the invite is', async () => {
  const game = await anEndedGame();
  const next = await rematchOf(game);
  const { token } = (await api.post(`${game.path}/tokens`, { role: 'seat' }, { token: game.tokens[1] })).body;
  expect(await join(next, game.tokens[1])).toBe(404);
  expect(await join(next, token)).toBe(201);

  await api.post(`${next.path}/tokens`, { role: 'invite' }, { token: next.hostToken });
  expect(await join(next, game.tokens[2], 'Bo')).toBe(404);
});

it('is refused while the game goes on', async () => {
  expect((await ask(await aStartedGame(api))).body).toMatchObject({ status: 409, code: 'game-not-over' });
});

it('is made once, also when all ask at the same time', async () => {
  const game = await anEndedGame();
  const answers = await Promise.all([game.hostToken, game.tokens[1], game.tokens[2]].map((token) => ask(game, token)));
  const { rematch } = await game.read();
  expect(answers.map(({ status, body }) => [status, body.code, body.rematch ?? body.game.id]).sort()).toEqual([
    [201, undefined, rematch],
    [409, 'rematch-exists', rematch],
    [409, 'rematch-exists', rematch],
  ]);
});

it('gives repeats of one request the same tokens', async () => {
  const game = await anEndedGame();
  const key = randomUUID();
  const [first, second] = await Promise.all([1, 2].map(() => ask(game, game.hostToken, key)));
  expect([first.status, second.status]).toEqual([201, 201]);
  expect(second.body).toEqual(first.body);
});

describe('a purge while the service runs', () => {
  it('leaves no row of the game, and its rematch goes on', async () => {
    const game = await anEndedGame();
    const next = await rematchOf(game);
    const key = randomUUID();
    expect((await purge(game, key)).status).toBe(204);

    expect((await api.get(game.path, { token: game.hostToken })).status).toBe(404);
    const where = { gameId: game.id };
    const { event, token, ledgerEntry, draft } = api.prisma;
    expect(await Promise.all([event, token, ledgerEntry, draft].map((table: any) => table.count({ where })))).toEqual([
      0, 0, 0, 0,
    ]);
    expect((await purge(game)).body.code).toBe('game-not-found');
    expect((await purge(game, key)).headers['idempotent-replayed']).toBe('true');
    expect(await join(next, game.tokens[1])).toBe(404);
    expect(await join(next, next.inviteToken)).toBe(201);
  });

  it('of a rematch lets the game have another', async () => {
    const game = await anEndedGame();
    await purge(await rematchOf(game));
    expect((await game.read()).rematch).toBeNull();
    expect((await ask(game)).status).toBe(201);
  });
});
