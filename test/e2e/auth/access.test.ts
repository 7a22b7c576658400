import { randomUUID } from 'node:crypto';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();
const READS = ['', '/actions', '/balances', '/deeds', '/deposits', '/shares', '/bonds', '/standings'].concat([
  '/ledger',
  '/wealth',
  '/events',
  '/story',
]);
const outcome = ({ status, body }) => [status, body.code];

describe('a new game', () => {
  it('has the defaults of a server game', async () => {
    const { body, headers } = await api.post('/v1/games');
    expect(headers.location).toBe(`/v1/games/${body.game.id}`);
    expect(body.game).toMatchObject({ version: 1, status: 'lobby', access: 'public', awaiting: null, seed: null });
    expect(body.game).toMatchObject({ end: { minutes: 150, rounds: null }, turnSeconds: 300, players: [] });
    expect(Date.parse(body.game.endsAt) - Date.parse(body.game.createdAt)).toBe(24 * 3_600_000);
  });

  it('has no clock at a table, unless asked', async () => {
    const { body } = await api.post('/v1/games', { chance: 'table' });
    expect(body.game).toMatchObject({ end: { minutes: null, rounds: null }, turnSeconds: null, seedCommitment: null });
  });

  it('stores no token in clear, and shows no token or seed in its log', async () => {
    const game = await aStartedGame(api);
    const { seed } = await api.prisma.seed.findUniqueOrThrow({ where: { gameId: game.id } });
    const rows = await api.prisma.token.findMany({ where: { gameId: game.id } });
    const stored = rows.map((row) => Buffer.from(row.hash).toString('latin1')).join();
    const shown = JSON.stringify([await game.read(), await game.all('/events'), await game.all('/story')]);
    expect(rows).toHaveLength(7);
    for (const secret of [seed, game.hostToken, game.inviteToken, game.tokens[1]]) {
      expect(stored + shown).not.toContain(secret);
    }
  });
});

describe('joining', () => {
  it('needs the invite or the host token in a public game', async () => {
    const game = await aLobby(api, {}, 1);
    const join = (name, token?) => api.post(`${game.path}/players`, { name }, { token });
    expect(outcome(await join('Bo'))).toEqual([401, 'token-required']);
    expect(outcome(await join('Bo', 'made-up'))).toEqual([401, 'unknown-token']);
    expect(outcome(await join('Bo', game.watchToken))).toEqual([403, 'forbidden']);
    expect(outcome(await join('Bo', game.tokens[1]))).toEqual([403, 'forbidden']);
    expect((await join('Bo', game.inviteToken)).body).toMatchObject({ seat: 2 });
  });

  it('needs no token in an open game, but a bot needs the host token and gets none', async () => {
    const game = await aLobby(api, { access: 'open' }, 0);
    const join = (body, token?) => api.post(`${game.path}/players`, body, { token });
    expect((await join({ name: 'Åse' })).status).toBe(201);
    expect((await join({ name: 'Robot', bot: 'random' })).status).toBe(401);
    expect((await join({ name: 'Robot', bot: 'random' }, game.inviteToken)).status).toBe(403);
    expect((await join({ name: 'Robot', bot: 'random' }, game.hostToken)).body).toEqual({
      seat: 2,
      watchToken: expect.any(String),
    });
  });

  it('trims and normalises names, and keeps Danish letters and emoji', async () => {
    const game = await aLobby(api, {}, 0);
    const names = ['  A\u030Ase Ærø ', '👩‍👩‍👧 Søren', '🎲'.repeat(40), `'); DROP TABLE events; --`, '<b>"x"\\</b>'];
    for (const name of names) await game.join(name);
    expect((await game.read()).players.map((player) => player.name)).toEqual(['Åse Ærø', ...names.slice(1)]);
    const twin = await api.post(`${game.path}/players`, { name: 'åSE æRØ' }, { token: game.inviteToken });
    expect(outcome(twin)).toEqual([409, 'name-taken']);
  });

  it('G1: is refused to a seventh player, and after the start', async () => {
    const game = await aLobby(api, {}, 6);
    const join = () => api.post(`${game.path}/players`, { name: 'Gorm' }, { token: game.inviteToken });
    expect((await join()).body).toMatchObject({ status: 409, code: 'game-full', rule: 'G1' });
    await game.send('host', { type: 'start' });
    expect(outcome(await join())).toEqual([409, 'game-already-started']);
  });
});

describe("a seat's token", () => {
  it.each([
    ['leave', 1, { type: 'leave' }],
    ['remove-player', 'host', { type: 'remove-player', seat: 1 }],
  ] as const)('dies by %s, also once the seat is taken again', async (_name, who, command) => {
    const game = await aLobby(api);
    const token = game.tokens[1];
    const { game: after } = await game.send(who, command);
    expect(after.players.map((player) => player.seat)).toEqual([2]);
    expect(await game.join('Carl')).toMatchObject({ seat: 1 });
    expect(outcome(await api.post(`${game.path}/commands`, { type: 'leave' }, { token }))).toEqual([
      401,
      'unknown-token',
    ]);
    expect(outcome(await api.get(game.path, { token }))).toEqual([401, 'unknown-token']);
  });

  it('outlives a resignation', async () => {
    const game = await aStartedGame(api, {}, 3);
    await game.send(2, { type: 'resign' });
    expect(await game.read('/actions', 2)).toMatchObject({ you: { role: 'seat', seat: 2 }, actions: [] });
  });

  it('is unknown in another game', async () => {
    const [game, other] = [await aStartedGame(api), await aStartedGame(api)];
    expect(outcome(await game.try(1, { type: 'roll' }, { token: other.tokens[1] }))).toEqual([401, 'unknown-token']);
  });
});

describe('commands', () => {
  it('are refused to those who may not send them', async () => {
    const game = await aStartedGame(api);
    const { version } = await game.read();
    expect(outcome(await game.try(1, { type: 'roll' }, { token: undefined }))).toEqual([401, 'token-required']);
    expect(outcome(await game.try(1, { type: 'roll' }, { token: game.watchToken }))).toEqual([403, 'forbidden']);
    expect(outcome(await game.try(1, { type: 'roll' }, { token: game.inviteToken }))).toEqual([403, 'forbidden']);
    expect(outcome(await game.try('host', { type: 'roll', seat: 1 }))).toEqual([403, 'forbidden']);
    expect(outcome(await game.try(2, { type: 'roll', seat: 1 }))).toEqual([403, 'forbidden']);
    expect(outcome(await game.try(1, { type: 'cancel' }))).toEqual([403, 'forbidden']);
    expect(outcome(await game.try(2, { type: 'roll' }))).toEqual([409, 'not-your-turn']);
    expect(outcome(await game.try('host', { type: 'undo' }))).toEqual([409, 'not-a-table-game']);
    expect(outcome(await game.try(1, { type: 'enter-dice', dice: [6] }))).toEqual([409, 'not-a-table-game']);
    expect((await game.read()).version).toBe(version);
  });

  it('are listed for the holder of the token, or for ?seat=', async () => {
    const game = await aStartedGame(api);
    const types = ({ actions }) => actions.map((action) => action.command.type);
    expect(types(await game.read('/actions', 1))).toEqual(['roll', 'buy-car', 'resign']);
    expect(types(await game.read('/actions', 2))).toEqual(['resign']);
    expect(types(await game.read('/actions', 'host'))).toEqual([]);
    const { body } = await api.get(`${game.path}/actions?seat=1`);
    expect(body.you).toEqual({ role: 'anonymous', seat: null });
    expect(body.actions[1]).toMatchObject({
      command: { type: 'buy-car', expectedVersion: body.version },
      cashChange: -10_000,
    });
  });
});

describe('a private game', () => {
  it('looks like no game at all without one of its tokens', async () => {
    const game = await aLobby(api, { access: 'private' });
    const other = await aLobby(api);
    const { body: missing } = await api.get(`/v1/games/${randomUUID()}`);
    expect(missing).toMatchObject({ status: 404, code: 'game-not-found' });
    for (const token of [undefined, 'made-up', other.hostToken]) {
      for (const route of READS)
        expect((await api.get(`${game.path}${route}?limit=0&at=x`, { token })).body).toEqual(missing);
      for (const route of ['/players', '/commands'])
        expect((await api.post(game.path + route, {}, { token })).body).toEqual(missing);
    }
    expect((await api.all('/v1/games')).map(({ id }) => id)).not.toContain(game.id);
  });

  it('opens to each of its tokens, but in a link only to a watch token', async () => {
    const game = await aLobby(api, { access: 'private' }, 1);
    const { watchToken } = await game.join('Bo');
    for (const token of [game.hostToken, game.inviteToken, game.watchToken, game.tokens[1]]) {
      expect((await api.get(game.path, { token })).status).toBe(200);
    }
    for (const route of READS) expect((await api.get(`${game.path}${route}?token=${watchToken}`)).status).toBe(200);
    expect((await api.get(`${game.path}?token=${game.hostToken}`)).status).toBe(404);
  });
});

it('lets any origin send and read the headers of the contract', async () => {
  const asked = await fetch(`${api.url}/v1/games`, {
    method: 'OPTIONS',
    headers: { origin: 'https://example.com', 'access-control-request-method': 'POST' },
  });
  expect(asked.headers.get('access-control-allow-origin')).toBe('*');
  for (const name of ['Authorization', 'Idempotency-Key', 'If-None-Match', 'Last-Event-ID', 'Content-Type']) {
    expect(asked.headers.get('access-control-allow-headers')).toContain(name);
  }
  const { headers } = await api.get('/v1/games/none', { headers: { origin: 'https://example.com' } });
  for (const name of ['ETag', 'Idempotent-Replayed', 'Retry-After']) {
    expect(headers['access-control-expose-headers']).toContain(name);
  }
});
