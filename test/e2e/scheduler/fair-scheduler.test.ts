import { laneOf } from '../../../src/event-store/due-games.js';
import { aClub } from '../../support/hosted-club.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { aService, eventually, expectStatus } from '../../support/service.js';
import { skip } from '../../support/time.js';

const api = aService({ FINANS_TRUST_PROXY: '127.0.0.1' });
const ADDRESS = '192.0.2.7';
const headers = { 'X-Forwarded-For': ADDRESS };

afterEach(() => jest.restoreAllMocks());

const open = async (path: string, body: object, token?: string) =>
  new HostedGame(api, expectStatus(await api.post(path, body, { headers, token }), 201).body);
const laneOfGame = async ({ id }) => (await api.prisma.game.findUnique({ where: { id } })).lane;

it('puts a game in the lane of the address that opened it, however it was opened', async () => {
  const parent = await aStartedGame(api);
  await parent.send(2, { type: 'resign' });
  const games = [
    await open('/v1/games', {}),
    await open(`${parent.path}/rematch`, {}, parent.hostToken),
    await open(`${parent.path}/forks`, {}, parent.hostToken),
    await open('/v1/imports', await parent.read('/export')),
    await (await aClub(api)).lobby([], {}, { headers }),
  ];
  expect(await Promise.all(games.map(laneOfGame))).toEqual(games.map(() => laneOf(ADDRESS)));
  expect(await laneOfGame(parent)).not.toBe(laneOf(ADDRESS));
});

it('serves an address before the backlog of another, on an instance that saw neither open its games', async () => {
  const crowd: HostedGame[] = [];
  while (crowd.length < 100) crowd.push(await aLobby(api, {}, 0));
  const last = await open('/v1/games', {});
  await api.restart();
  skip(25 * 3_600_000);
  const ids = [...crowd, last].map(({ id }) => id);
  await eventually(async () => (await api.prisma.game.count({ where: { id: { in: ids }, dueAt: null } })) === 101);

  const expiries = await api.prisma.event.findMany({ where: { gameId: { in: ids }, type: 'game-cancelled' } });
  const { at } = expiries.find(({ gameId }) => gameId === last.id);
  expect(expiries.filter((expiry) => expiry.at < at).length).toBeLessThan(32);
});
