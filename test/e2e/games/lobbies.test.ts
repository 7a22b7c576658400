import { describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { join } from '../../support/in-a-club.js';
import { Api, aService, eventually, expectStatus } from '../../support/service.js';
import { aScreenStream } from '../../support/stream.js';

const api = aService();

const ask = (game: HostedGame, body = {}, on = api) => on.post(`${game.path}/rematch`, body, { token: game.hostToken });
const rematchOf = async (game: HostedGame, body = {}) =>
  new HostedGame(api, expectStatus(await ask(game, body), 201).body);
const faults = async (game: HostedGame) =>
  (await game.read('/audit')).checks.filter(({ status }) => status === 'failed');

async function anEndedGame(options = {}) {
  const game = await aStartedGame(api, { hostControls: true, ...options });
  await game.send('host', { type: 'finish' });
  return game;
}

it.each([{ rulesVersion: 1 }, { rulesVersion: 2 }, {}, { chance: 'table' }])(
  'starts by dice with the last join: %j',
  async (options) => {
    const game = await aLobby(api, { ...options, seats: 2 });
    expect(await game.read()).toMatchObject({ status: 'playing', seats: 2 });
    const types = (await game.all('/events')).map(({ type }) => type);
    expect(types[types.lastIndexOf('player-joined') + 1]).toBe('first-turn-contested');
    expect(await faults(game)).toEqual([]);
  },
);

it('starts a club game that is full from its creation, unless it is rated', async () => {
  const club = await aClub(api);
  const unrated = await club.lobby(['Åse', 'Bo'], { seats: 2, rated: false });
  expect((await unrated.read()).status).toBe('playing');
  expect(await faults(unrated)).toEqual([]);

  const rated = await club.lobby(['Åse', 'Bo'], { seats: 2 });
  expect((await rated.read()).status).toBe('lobby');
  expect((await join(rated, club.members.Carl.token)).body.code).toBe('game-full');
  expect(await faults(rated)).toEqual([]);
});

it('refuses a club game with more members than seats', async () => {
  const club = await aClub(api);
  const members = Object.values<any>(club.members).map(({ id }) => id);
  const answer = await api.post(`${club.path}/games`, { seats: 2, members }, { token: club.token });
  expect(answer.body).toMatchObject({ status: 409, code: 'game-full' });
});

it('lists the open lobbies that have a free seat', async () => {
  const free = await aLobby(api, { access: 'open', seats: 3 });
  await aLobby(api, { access: 'open', seats: 2 });
  await aLobby(api, { access: 'open' }, 6);
  await aLobby(api, { seats: 3 });
  expect((await api.get('/v1/games?access=open&free=true')).body.items).toMatchObject([{ id: free.id, seats: 3 }]);
  expect((await api.get('/v1/games?access=private')).status).toBe(400);
});

it('shows who a rematch expects, and gives another once it is cancelled', async () => {
  const game = await anEndedGame();
  const [first, second] = (await game.read()).players.map(({ name }) => name);
  const next = await rematchOf(game, { seats: 2 });
  await next.join(first);
  expect((await next.read()).expected).toEqual([{ name: second, member: null }]);
  await next.send('host', { type: 'cancel' });
  expect((await game.read()).rematch).toBeNull();
  const again = await rematchOf(game);
  expect(await again.read()).toMatchObject({ seats: null, expected: [{ name: first }, { name: second }] });
  expect((await game.read()).rematch).toBe(again.id);
});

it('tells the members of a resume and of a rematch, and expects no forgotten member', async () => {
  const club = await aClub(api);
  const game = await club.start(['Åse', 'Bo'], { hostControls: true, chance: 'server' });
  for (const type of ['pause', 'resume', 'finish']) await game.send('host', { type });
  const next = await rematchOf(game);
  const told = (await club.all(`/feed?member=${club.members.Åse.id}`)).filter(({ member }) => member);
  expect(told).toMatchObject([{ type: 'your-turn' }, { type: 'your-turn' }, { type: 'rematch-opened', game: next.id }]);
  await club.forget('Bo');
  expect((await next.read()).expected).toEqual([{ name: 'Åse', member: club.members.Åse.id }]);
  expect((await game.read()).players).toMatchObject([{ forgotten: false }, { forgotten: true }]);
});

it('imports a game paused', async () => {
  const game = await aStartedGame(api);
  const copy = new HostedGame(
    api,
    expectStatus(await api.post('/v1/imports?paused=true', await game.read('/export')), 201).body,
  );
  expect(await copy.read()).toMatchObject({ paused: true, hostControls: true, awaiting: { deadline: null } });
  expect(await faults(copy)).toEqual([]);
  await copy.send('host', { type: 'resume' });
});

it('gives a move by dice its path', async () => {
  const game = await aStartedGame(api, { chance: 'table' });
  const [{ square }] = (await game.read()).players;
  await game.roll([2]);
  const line = (await game.all('/story')).find(({ type }) => type === 'piece-moved');
  expect(line).toMatchObject({ seat: 1, path: [square + 1, square + 2] });
});

describeOnPostgres('with two instances', () => {
  const other = new Api();
  beforeAll(() => other.start(api.database));
  afterAll(() => other.service.stop());

  it('gives one rematch after a cancelled one', async () => {
    const game = await anEndedGame();
    await (await rematchOf(game)).send('host', { type: 'cancel' });
    const answers = await Promise.all([ask(game), ask(game, {}, other)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  it('shows a player online while a stream is open on the other', async () => {
    const game = await aLobby(api);
    const here = await aScreenStream(`${api.url}${game.path}/live`, {});
    const there = await aScreenStream(`${other.url}${game.path}/live`, { authorization: `Bearer ${game.tokens[2]}` });
    await eventually(async () => here.online.join() === '2');
    there.close();
    expect(here.events).toHaveLength(1);
    await eventually(async () => here.online.length === 0);
    here.close();
  });
});
