import { randomUUID } from 'node:crypto';
import { EventStore } from '../../../src/event-store/event-store.js';
import { aServerDatabase, describeOnPostgres, runSql } from '../../support/database.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { Finans, RemoteApi } from '../../support/processes.js';
import { Api, eventually } from '../../support/service.js';
import { aStream, metric, range } from '../../support/stream.js';

/** Sends each request to a random instance, dead ones too, and repeats it under the same key until one answers. */
class Balancer extends Api {
  readonly acknowledged = [];
  failures = 0;

  constructor(readonly instances: RemoteApi[]) {
    super();
  }

  override get(path, call = {}) {
    return this.toAny((instance) => instance.get(path, call));
  }

  override async post(path, body, call = {}) {
    const key = randomUUID();
    const answer = await this.toAny((instance) => instance.post(path, body, { key, ...call }));
    if (path.endsWith('/commands')) this.acknowledged.push({ path, events: answer.body.events });
    return answer;
  }

  async toAny(send) {
    for (;;) {
      try {
        return await send(this.instances[Math.floor(Math.random() * this.instances.length)]);
      } catch (error) {
        if (!/^(ECONN|EPIPE)/.test(error.code)) throw error;
        this.failures++;
      }
    }
  }
}

describeOnPostgres('three processes on one database', () => {
  let database, processes, instances;
  beforeAll(async () => {
    database = await aServerDatabase();
    processes = range(1, 3).map(() => new Finans(['serve'], database.env));
    instances = await Promise.all(processes.map(async (finans) => new RemoteApi(await finans.url())));
  });
  afterAll(async () => {
    await Promise.all(processes.map((finans) => finans.kill()));
    await database.drop();
  });

  it('commit each move of the clock and of bots once', async () => {
    const balancer = new Balancer(instances);
    const game = await aLobby(balancer, { turnSeconds: 1, end: { rounds: 1 } }, 1);
    for (const name of ['A', 'B', 'C']) await game.join(name, { bot: 'investor' });
    await game.send('host', { type: 'start' });
    await eventually(async () => (await game.read()).status === 'finished');

    const events = await game.all('/events');
    const turns = events.filter((event) => event.type === 'turn-started');
    expect(turns.map((event) => event.data.seat)).toEqual([1, 2, 3, 4]);
    const commands = events.filter((event) => event.type === 'command-accepted');
    for (const actor of ['clock', 'bot']) {
      const series = `finans_scheduled_commands_total{actor="${actor}"}`;
      const counts = await Promise.all(instances.map(({ url }) => metric(url, series)));
      const logged = commands.filter((event) => event.actor.startsWith(actor)).length;
      expect(logged).toBeGreaterThan(0);
      expect(counts[0] + counts[1] + counts[2]).toBe(logged);
    }
  });

  it('play games to the end with no sticky routing, while one is killed', async () => {
    const balancer = new Balancer(instances);
    const games = await Promise.all(range(1, 3).map(() => aStartedGame(balancer, { end: { rounds: 12 } }, 3)));
    const follow = (instance, game, headers = {}) => aStream(`${instance.url}${game.path}/stream`, headers);
    const doomed = await Promise.all(games.map((game) => follow(instances[0], game)));
    const playing = Promise.all(games.map((game) => game.play()));

    await Promise.all(doomed.map((stream) => stream.reaches(60)));
    await processes[0].kill();
    expect(await Promise.all(doomed.map((stream) => stream.closed))).toContain(false);
    const resumed = await Promise.all(
      games.map((game, n) => follow(instances[1], game, { 'last-event-id': String(doomed[n].versions.at(-1)) })),
    );
    for (const { status } of await playing) expect(status).toBe('finished');
    expect(balancer.failures).toBeGreaterThan(0);

    for (const [n, game] of games.entries()) {
      const log = await game.all('/events');
      const acknowledged = balancer.acknowledged.filter(({ path }) => path.startsWith(game.path));
      const start = log.findIndex((event) => event.type === 'game-started') - 1;
      expect(acknowledged.flatMap(({ events }) => events)).toEqual(log.slice(start));
      await resumed[n].closed;
      expect([...doomed[n].events, ...resumed[n].events]).toEqual(log);
    }
  });
});

describeOnPostgres('a listener on another instance', () => {
  let here, there;
  beforeAll(async () => {
    here = await new Api().start();
    there = await new Api().start(here.database);
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(async () => {
    await Promise.all([here, there].map((api) => api.service.stop()));
    await here.database.drop();
  });

  async function aFollowedLobby() {
    const game = await aLobby(here);
    const stream = await aStream(`${there.url}${game.path}/stream`);
    return { game, stream: await stream.reaches((await game.read()).version) };
  }

  const stopPolling = () =>
    jest
      .spyOn(there.service.app.get(EventStore), 'heads')
      .mockImplementation(async (games: string[]) => new Map(games.map((game) => [game, { version: NaN, hash: '' }])));
  const hinters = () => here.prisma.$queryRaw`
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^SET.*LISTEN|^SELECT pg_notify'`;

  it('is told by a hint alone', async () => {
    const { game, stream } = await aFollowedLobby();
    stopPolling();
    const { version } = (await game.send('host', { type: 'cancel' })).game;
    expect(await stream.closed).toBe(true);
    expect(stream.versions).toEqual(range(1, version));
  });

  it('loses nothing when the connections for hints are cut, and is hinted again later', async () => {
    const { game, stream } = await aFollowedLobby();
    const cut = await hinters();
    expect(cut).toHaveLength(2);
    await runSql(
      here.database.env.DATABASE_URL,
      cut.map(({ pid }) => `SELECT pg_terminate_backend(${pid}, 5000)`).join(';'),
    );
    await stream.reaches((await game.send(2, { type: 'leave' })).game.version);

    await eventually(async () => (await hinters()).length === 2);
    stopPolling();
    const { version } = (await game.send('host', { type: 'cancel' })).game;
    expect(await stream.closed).toBe(true);
    expect(stream.versions).toEqual(range(1, version));
  });
});
