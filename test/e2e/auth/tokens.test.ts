import { randomUUID } from 'node:crypto';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { Api, aService, expectStatus } from '../../support/service.js';
import { aStream } from '../../support/stream.js';

const api = aService();

const ask = (game: HostedGame, token: string, body: object, key?: string) =>
  game.api.post(`${game.path}/tokens`, body, { token, key });
const replace = async (...request: Parameters<typeof ask>) => expectStatus(await ask(...request), 201).body.token;
const roleOf = async (game: HostedGame, token: string, on = api) => {
  const { status, body } = await on.get(`${game.path}/actions`, { token });
  return body.you?.role ?? status;
};
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

it.each(['host', 'invite', 'watch'])('lets the host replace the %s token, and no other dies', async (role) => {
  const game = await aLobby(api);
  const { version } = await game.read();
  const old = { host: game.hostToken, invite: game.inviteToken, watch: game.watchToken, seat: game.tokens[1] };
  for (const [name, token] of Object.entries(old)) expect(await roleOf(game, token)).toBe(name);

  const token = await replace(game, game.hostToken, { role });
  expect(await roleOf(game, token)).toBe(role);
  for (const [name, token] of Object.entries(old)) expect(await roleOf(game, token)).toBe(name === role ? 401 : name);
  expect((await game.read('', 1)).version).toBe(version);
});

it('shuts a stranger with a leaked invite out of a private game', async () => {
  const game = await aLobby(api, { access: 'private' }, 1);
  const join = (name: string) => api.post(`${game.path}/players`, { name }, { token: game.inviteToken });
  const stranger = (await join('Stranger')).body;

  await replace(game, game.hostToken, { role: 'invite' });
  await game.send('host', { type: 'remove-player', seat: stranger.seat });
  await replace(game, game.hostToken, { role: 'watch' });

  expect((await join('Again')).status).toBe(404);
  for (const token of [game.inviteToken, stranger.token, stranger.watchToken]) {
    expect(await roleOf(game, token)).toBe(404);
  }
});

it('gives a player who has lost the token the seat back, and the log shows it', async () => {
  const game = await aStartedGame(api, { hostControls: true });
  const token = await replace(game, game.hostToken, { role: 'seat', seat: 1 });
  expect((await game.try(1, { type: 'buy-car' })).body.code).toBe('unknown-token');
  await game.send(1, { type: 'buy-car' }, { token });
  expect(await game.all('/events?type=token-replaced')).toMatchObject([{ actor: 'host', data: { seat: 1 } }]);
  expect((await game.read('/audit')).ok).toBe(true);
});

it('lets a seat replace its own, and answers a repeat although the token that asked is dead', async () => {
  const game = await aStartedGame(api);
  const key = randomUUID();
  const token = await replace(game, game.tokens[2], { role: 'seat' }, key);
  const repeat = await ask(game, game.tokens[2], { role: 'seat' }, key);
  expect([repeat.body, repeat.headers['idempotent-replayed']]).toEqual([{ token }, 'true']);
  expect((await ask(game, game.tokens[2], { role: 'seat' }, randomUUID())).status).toBe(401);
  expect(await roleOf(game, token)).toBe('seat');
});

it('leaves the log of a finished game as it is', async () => {
  const game = await aStartedGame(api);
  const { version } = (await game.send(2, { type: 'resign' })).game;
  await replace(game, game.tokens[1], { role: 'seat' });
  expect(await roleOf(game, game.tokens[1])).toBe(401);
  expect((await game.read()).version).toBe(version);
});

it.each([
  [{}, 1, { role: 'invite' }, 403, 'forbidden'],
  [{ hostControls: true }, 1, { role: 'seat', seat: 2 }, 403, 'forbidden'],
  [{}, 'host', { role: 'seat', seat: 1 }, 409, 'no-host-controls'],
  [{ hostControls: true }, 'host', { role: 'seat', seat: 3 }, 409, 'played-by-bot'],
  [{ hostControls: true }, 'host', { role: 'seat', seat: 4 }, 409, 'no-such-seat'],
  [{ hostControls: true }, 'host', { role: 'seat' }, 400, 'validation-failed'],
  [{}, 'host', { role: 'watch', seat: 1 }, 400, 'validation-failed'],
  [{}, 'host', { role: 'admin' }, 400, 'validation-failed'],
])('with %j refuses %s the request %j, and changes nothing', async (options, who, body, status, code) => {
  const game = await aLobby(api, options);
  await game.join('Bot', { bot: 'cautious' });
  const rows = () => api.prisma.token.findMany({ where: { gameId: game.id }, orderBy: { hash: 'asc' } });
  const before = await rows();
  expect((await ask(game, who === 'host' ? game.hostToken : game.tokens[who], body)).body).toMatchObject({
    status,
    code,
  });
  expect(await rows()).toEqual(before);
});

it('leaves one token alive of several that are asked for at once', async () => {
  const game = await aLobby(api);
  const tokens = await Promise.all([1, 2, 3, 4].map(() => replace(game, game.hostToken, { role: 'invite' })));
  const roles = await Promise.all(tokens.map((token) => roleOf(game, token)));
  expect(roles.sort()).toEqual([401, 401, 401, 'invite']);
});

it('gives a role 500 tokens at most', async () => {
  const game = await aLobby(api, {}, 0);
  const used = Array.from({ length: 498 }, (_, n) => Buffer.from(`used ${n}`));
  await api.prisma.token.createMany({
    data: used.map((hash) => ({ gameId: game.id, hash, role: 'invite', version: 0, replaced: true })),
  });
  const last = await replace(game, game.hostToken, { role: 'invite' });
  expect((await ask(game, game.hostToken, { role: 'invite' })).body).toMatchObject({
    code: 'too-many-tokens',
    limit: 500,
  });
  expect(await roleOf(game, last)).toBe('invite');
});

async function endsOnlyTheStreamOfTheDeadToken(there: Api) {
  const game = await aStartedGame(api, { access: 'private' });
  const { version } = await game.read();
  const open = async (token: string) =>
    (await aStream(`${there.url}${game.path}/stream`, bearer(token))).reaches(version);
  const [leaked, player] = [await open(game.watchToken), await open(game.tokens[2])];

  await replace(game, game.hostToken, { role: 'watch' });
  const moved = await game.send(1, { type: 'buy-car' });

  expect(await leaked.closed).toBe(true);
  expect(leaked.versions.at(-1)).toBe(version);
  (await player.reaches(moved.game.version)).close();
}

it('ends the stream of a dead token before the next event', () => endsOnlyTheStreamOfTheDeadToken(api));

describeOnPostgres('on another instance', () => {
  const other = new Api();
  beforeAll(() => other.start(api.database));
  afterAll(() => other.service.stop());

  it('ends its stream too', () => endsOnlyTheStreamOfTheDeadToken(other));

  it('takes no command and no read from a token that it has cached', async () => {
    const game = await aLobby(api);
    expect(await roleOf(game, game.hostToken, other)).toBe('host');
    const second = await replace(game, game.hostToken, { role: 'host' });
    const start = (token: string) => other.post(`${game.path}/commands`, { type: 'start' }, { token });
    expect((await start(game.hostToken)).status).toBe(401);

    expect(await roleOf(game, second, other)).toBe('host');
    const third = await replace(game, second, { role: 'host' });
    expect(await roleOf(game, second, other)).toBe(401);
    expect((await start(third)).status).toBe(200);
  });
});
