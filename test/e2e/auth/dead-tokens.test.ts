import { randomUUID } from 'node:crypto';
import { TokenRepository } from '../../../src/modules/auth/token.repository.js';
import { describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { Api, aService, expectStatus } from '../../support/service.js';
import { aScreenStream, aStream } from '../../support/stream.js';

const api = aService();

const statusOf = async (game: HostedGame, token: string) => (await api.get(game.path, { token })).status;
const replace = async (game: HostedGame, token: string, role: string, on = api) =>
  expectStatus(await on.post(`${game.path}/tokens`, { role }, { token }), 201).body.token;
const rematchOf = async (game: HostedGame, token: string, key?: string) =>
  new HostedGame(api, expectStatus(await api.post(`${game.path}/rematch`, undefined, { token, key }), 201).body);

it('ends the stream of a rematch when the seat token of the game before is replaced', async () => {
  const game = await aStartedGame(api, { access: 'private' });
  await game.send(2, { type: 'resign' });
  const rematch = await rematchOf(game, game.hostToken);
  const { version } = await rematch.read();
  const live = await aScreenStream(`${api.url}${rematch.path}/live`, { authorization: `Bearer ${game.tokens[1]}` });
  await live.reaches(version);

  const token = await replace(game, game.tokens[1], 'seat');
  await rematch.join('Carl');

  expect([await statusOf(rematch, game.tokens[1]), await statusOf(rematch, token)]).toEqual([404, 200]);
  expect(await live.closed).toBe(true);
  expect(live.versions).toEqual([version]);
});

it('ends the watch token from joining when its player is removed, and no other', async () => {
  const game = await aLobby(api, { access: 'private' }, 0);
  const [removed, staying] = [await game.join('Åse'), await game.join('Bo')];
  expect(await statusOf(game, removed.watchToken)).toBe(200);

  await game.send('host', { type: 'remove-player', seat: removed.seat });
  expect((await game.join('Carl')).seat).toBe(removed.seat);

  expect([await statusOf(game, removed.watchToken), await statusOf(game, staying.watchToken)]).toEqual([404, 200]);
});

it('ends the watch token from joining when its member is forgotten', async () => {
  const club = await aClub(api, { access: 'private' });
  const game = await club.lobby();
  const { watchToken } = (await api.post(`${game.path}/players`, {}, { token: club.members.Bo.token })).body;
  expect(await statusOf(game, watchToken)).toBe(200);

  await club.forget('Bo');

  expect([await statusOf(game, watchToken), await statusOf(game, game.watchToken)]).toEqual([404, 200]);
});

it('ends the tokens of a rematch when the member who asked for it is forgotten', async () => {
  const club = await aClub(api, { access: 'private' });
  const [game, key] = [await club.play(['Åse', 'Bo']), randomUUID()];
  const rematch = await rematchOf(game, club.members.Bo.token, key);
  await rematch.send('host', { type: 'cancel' });
  const next = await rematchOf(rematch, rematch.hostToken);
  const replacement = await replace(next, next.hostToken, 'watch');
  await next.send('host', { type: 'cancel' });

  await club.forget('Bo');

  for (const token of [rematch.hostToken, rematch.inviteToken, rematch.watchToken]) {
    expect(await statusOf(rematch, token)).toBe(404);
  }
  for (const token of [rematch.hostToken, next.hostToken, next.inviteToken, replacement]) {
    expect(await statusOf(next, token)).toBe(404);
  }
  expect((await api.post(`${next.path}/rematch`, undefined, { token: next.hostToken })).status).toBe(404);
  expect((await api.post(`${game.path}/rematch`, undefined, { token: club.members.Bo.token, key })).status).toBe(404);
  expect(await statusOf(next, club.members.Åse.token)).toBe(200);
});

it('lets no forgotten member go on opening games as a guest of their own rematch', async () => {
  const club = await aClub(api, { access: 'private' });
  async function asGuestIn(lobby: HostedGame) {
    const { token } = await lobby.join('Bo again');
    await lobby.send('host', { type: 'cancel' });
    return token;
  }
  const own = await rematchOf(await club.play(['Åse', 'Bo']), club.members.Bo.token);
  const next = await rematchOf(own, await asGuestIn(own));
  const guest = await asGuestIn(next);

  await club.forget('Bo');

  expect(await statusOf(next, next.hostToken)).toBe(404);
  expect((await api.post(`${next.path}/rematch`, undefined, { token: guest })).status).toBe(403);
  await rematchOf(next, club.token);
});

it('lets the host replace the watch token after 499 joins and leaves', async () => {
  const game = await aLobby(api, { access: 'private' }, 0);
  for (let count = 0; count < 499; count++) await game.send((await game.join('Stranger')).seat, { type: 'leave' });

  const token = await replace(game, game.hostToken, 'watch');

  expect([await statusOf(game, game.watchToken), await statusOf(game, token)]).toEqual([404, 200]);
}, 300_000);

it("lets the club token replace a game's host token whose holder has used up its replacements", async () => {
  const club = await aClub(api, { access: 'private' });
  const game = await club.lobby();
  const used = Array.from({ length: 498 }, (_, n) => Buffer.from(`used ${n}`));
  await api.prisma.token.createMany({
    data: used.map((hash) => ({ gameId: game.id, hash, role: 'host', version: 0, replaced: true })),
  });
  const stolen = await replace(game, game.opened.hostToken, 'host');
  expect((await api.post(`${game.path}/tokens`, { role: 'host' }, { token: stolen })).body.code).toBe(
    'too-many-tokens',
  );

  const token = await replace(game, club.token, 'host');

  expect([await statusOf(game, stolen), await statusOf(game, token)]).toEqual([404, 200]);
});

it.each(['public', 'private'])("takes only a watch token as ?token= on a %s club's feed", async (access) => {
  const club = await aClub(api, { access });
  const game = await club.start(['Åse', 'Bo'], { access: 'private' });
  const { token } = expectStatus(await club.post('/tokens', { role: 'watch' }), 201).body;
  const feed = `${club.path}/feed?token=`;

  const { items } = expectStatus(await api.get(feed + token), 200).body;
  expect(items).toContainEqual(expect.objectContaining({ type: 'your-turn', game: game.id }));
  const stream = await aStream(api.url + feed + token, { accept: 'text/event-stream' }, (item) => item.position);
  (await stream.reaches(items.at(-1).position)).close();

  for (const other of [club.token, club.members.Bo.token, game.watchToken, 'nonsense']) {
    expect((await api.get(feed + other)).status).toBe(401);
  }
});

describeOnPostgres('two instances that replace a token at the same moment', () => {
  const other = new Api();
  beforeAll(() => other.start(api.database));
  afterAll(() => other.service.stop());
  afterEach(() => jest.restoreAllMocks());

  /** Neither goes on before both have read the tokens that they mean to replace. */
  function meetAfterReading() {
    const { ofRole } = TokenRepository.prototype;
    let [arrived, release] = [0, () => {}];
    const both = new Promise<void>((resolve) => (release = resolve));
    jest.spyOn(TokenRepository.prototype, 'ofRole').mockImplementation(async function (
      this: TokenRepository,
      ...given
    ) {
      const rows = await ofRole.apply(this, given);
      if (++arrived === 2) release();
      await both;
      return rows;
    });
  }

  it.each(['invite', 'watch'])('leave one new %s token live', async (role) => {
    const game = await aLobby(api);
    meetAfterReading();
    const tokens = await Promise.all([api, other].map((on) => replace(game, game.hostToken, role, on)));
    expect((await Promise.all(tokens.map((token) => statusOf(game, token)))).sort()).toEqual([200, 401]);
    expect(await statusOf(game, game[`${role}Token`])).toBe(401);
  });

  it('let the host token replace itself once', async () => {
    const game = await aLobby(api);
    meetAfterReading();
    const answers = await Promise.all(
      [api, other].map((on) => on.post(`${game.path}/tokens`, { role: 'host' }, { token: game.hostToken })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
    expect(await statusOf(game, answers.find(({ status }) => status === 201).body.token)).toBe(200);
  });

  it("leave one new token of a club's member live", async () => {
    const club = await aClub(api);
    const member = club.members.Bo.id;
    const answers = await Promise.all(
      [api, other].map((on) => on.post(`${club.path}/tokens`, { member }, { token: club.token })),
    );
    const reads = await Promise.all(answers.map(({ body: { token } }) => club.get('', { token })));
    expect(reads.map(({ status }) => status).sort()).toEqual([200, 401]);
  });
});
