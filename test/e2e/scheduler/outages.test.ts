import { OutageService } from '../../../src/modules/commands/outage.service.js';
import { RefereeService } from '../../../src/modules/commands/referee.service.js';
import { OutageRecoveryService } from '../../../src/modules/scheduler/outage-recovery.service.js';
import { describeOnPostgres, runSql } from '../../support/database.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { Api, aService, eventually } from '../../support/service.js';
import { skip } from '../../support/time.js';

// Nothing here waits for an outage. The service's time is set back, and the heartbeat with it.
const SETTINGS = { FINANS_OUTAGE_SECONDS: '600' };
const [MINUTE, HOUR] = [60_000, 3_600_000];
const api = aService(SETTINGS);

afterEach(() => jest.restoreAllMocks());

const gifts = async (game: HostedGame) => (await game.all('/events?type=time-given')).map(({ data }) => data);
const settled = () => eventually(async () => (await api.prisma.outage.count()) === 0);
const shifted = (time: string, ms: number) => new Date(Date.parse(time) + ms).toISOString();
const outagesOf = ({ service }: Api) => service.app.get(OutageService);

/** Makes games as if it were three hours ago. */
async function threeHoursAgo<Made>(make: () => Promise<Made>) {
  skip(-3 * HOUR);
  return make();
}

/** As if the machine slept from a minute after that until now. Its timers know nothing of it. */
async function wakeUp() {
  const began = new Date(Date.now() - 3 * HOUR + MINUTE);
  const outages: any = outagesOf(api);
  await outages.heartbeat.stop();
  await outages.beating;
  await api.prisma.heartbeat.updateMany({ data: { at: began } });
  jest.restoreAllMocks();
  outages.beatAt = began.getTime();
}

async function expectAllTimeBack(game: HostedGame, before) {
  const given = await gifts(game);
  expect(given).toHaveLength(1);
  const [{ milliseconds, endsAt, deadline }] = given;
  expect(milliseconds).toBeGreaterThanOrEqual(3 * HOUR - MINUTE);
  expect(endsAt).toBe(shifted(before.endsAt, milliseconds));
  expect(deadline).toBe(before.awaiting && shifted(before.awaiting.deadline, milliseconds));
  expect((await game.read('/audit')).checks.filter(({ status }) => status === 'failed')).toEqual([]);
}

it('warns of an outage only if there is a game', async () => {
  const outages: any = outagesOf(api);
  const warn = jest.spyOn(outages.logger, 'warn');
  const missAnHour = async () => {
    await api.prisma.heartbeat.updateMany({ data: { at: new Date(Date.now() - HOUR) } });
    // The first may have been under way.
    await outages.beat();
    await outages.beat();
    await settled();
  };
  await missAnHour();
  expect(warn).not.toHaveBeenCalled();
  await aLobby(api);
  await missAnHour();
  expect(warn).toHaveBeenCalledTimes(1);
});

it('gives a sleep back to both clocks before either acts, and to a lobby', async () => {
  const [game, lobby] = await threeHoursAgo(async () => [
    await aStartedGame(api, { turnSeconds: 600 }),
    await aLobby(api),
  ]);
  const before = [await game.read(), await lobby.read()];
  await wakeUp();

  await eventually(async () => (await gifts(lobby)).length > 0);
  await settled();
  await expectAllTimeBack(game, before[0]);
  await expectAllTimeBack(lobby, before[1]);
  expect(await game.read()).toMatchObject({ status: 'playing', lastDice: before[0].lastDice, awaiting: { seat: 1 } });
});

it('gives it back before a move that comes first', async () => {
  await api.restart();
  const game = await threeHoursAgo(() => aStartedGame(api, { turnSeconds: null, end: { minutes: 600 } }));
  const { endsAt } = await game.read();
  await wakeUp();

  const moved = await game.send(1, { type: 'buy-car' });
  const [{ milliseconds }] = await gifts(game);
  expect(moved.game.endsAt).toBe(shifted(endsAt, milliseconds));
  await settled();
  expect(await gifts(game)).toHaveLength(1);
});

it('adds up two outages, and gives nothing to a game with no clock, a paused one or a later one', async () => {
  await api.restart();
  const [game, unclocked, paused] = await threeHoursAgo(async () => [
    await aStartedGame(api, { turnSeconds: null, end: { minutes: 600 } }),
    await aStartedGame(api, { turnSeconds: null, end: { rounds: 5 } }),
    await aStartedGame(api, { hostControls: true }),
  ]);
  await paused.send('host', { type: 'pause' });
  jest.restoreAllMocks();
  const later = await aStartedGame(api);

  const now = Date.now();
  const ago = (minutes: number) => new Date(now - minutes * MINUTE);
  await api.prisma.outage.createMany({
    data: [
      { began: ago(120), ended: ago(100) },
      { began: ago(45), ended: ago(30) },
    ],
  });
  await settled();
  expect(await gifts(game)).toMatchObject([{ milliseconds: 35 * MINUTE }]);
  for (const other of [unclocked, paused, later]) expect(await gifts(other)).toEqual([]);
});

it('keeps an outage until a game that fails unexpectedly has its time, and tries only that game again', async () => {
  await api.restart();
  const [game, other] = await threeHoursAgo(async () => [
    await aStartedGame(api, { turnSeconds: null, end: { minutes: 600 } }),
    await aStartedGame(api, { turnSeconds: null, end: { minutes: 600 } }),
  ]);
  jest.restoreAllMocks();
  const [referee, giver]: any[] = [RefereeService, OutageRecoveryService].map((provider) =>
    api.service.app.get(provider),
  );
  const submit = referee.submit.bind(referee);
  const submitted = jest
    .spyOn(referee, 'submit')
    .mockImplementation((id, what) => (id === game.id ? Promise.reject(new TypeError('A fault')) : submit(id, what)));
  const logged = jest.spyOn(giver.logger, 'error').mockImplementation(() => {});
  const began = Date.now() - HOUR;
  await api.prisma.outage.create({ data: { began: new Date(began), ended: new Date(began + 20 * MINUTE) } });
  await eventually(async () => logged.mock.calls.length > 0);
  await giver.looking.run();
  expect([await api.prisma.outage.count(), await gifts(game)]).toEqual([1, []]);

  submitted.mockClear().mockImplementation(submit);
  await giver.looking.run();
  expect(submitted.mock.calls.map(([id]) => id)).toEqual([game.id]);
  expect(await api.prisma.outage.count()).toBe(0);
  for (const one of [game, other]) expect(await gifts(one)).toMatchObject([{ milliseconds: 20 * MINUTE }]);
});

describeOnPostgres('with several instances', () => {
  it('gives the time back once, when all start together', async () => {
    await api.restart();
    const game = await threeHoursAgo(() => aStartedGame(api, { turnSeconds: 600 }));
    const before = await game.read();
    await api.service.stop();
    jest.restoreAllMocks();
    await runSql(api.database.env.DATABASE_URL, `UPDATE heartbeat SET at = now() - interval '179 minutes'`);

    const others = [new Api(SETTINGS), new Api(SETTINGS)];
    await Promise.all([api, ...others].map((instance) => instance.start(api.database)));
    await settled();
    await Promise.all(others.map(({ service }) => service.stop()));
    await expectAllTimeBack(game, before);
  });

  it('gives nothing back for a restart beside a living one', async () => {
    const living = await new Api(SETTINGS).start(api.database);
    const game = await aStartedGame(api);
    await api.service.stop();
    const beat = async () => (await living.prisma.heartbeat.findFirst()).at;
    const stoppedAt = await beat();
    await eventually(async () => (await beat()) > stoppedAt);
    await api.start(api.database);
    await living.service.stop();

    await game.send(1, { type: 'buy-car' });
    expect(await gifts(game)).toEqual([]);
  });
});
