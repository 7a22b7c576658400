import { describeOnPostgres, runSql } from '../../support/database.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { Api, eventually, expectStatus } from '../../support/service.js';
import { aScreenStream, aStream } from '../../support/stream.js';

const server = process.env.TEST_DATABASE_URL;

describeOnPostgres('after a failover to a copy that lags', () => {
  let a: Api, b: Api, name: string;
  beforeAll(async () => {
    a = await new Api({ FINANS_LOG_LEVEL: 'silent' }).start();
    b = await new Api({ FINANS_LOG_LEVEL: 'silent' }).start(a.database);
    name = new URL(a.database.env.DATABASE_URL).pathname.slice(1);
  });
  afterAll(async () => {
    await Promise.all([a, b].map((api) => api.service.stop()));
    await a.database.drop();
  });

  async function offline(...statements: string[]) {
    await runSql(server, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await runSql(server, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '${name}'`);
    for (const sql of [...statements, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`]) await runSql(server, sql);
    for (const api of [a, b]) await eventually(async () => (await api.get('/v1/games?limit=1')).status === 200);
  }

  /** What `lost` does is taken back. */
  async function failOverAfter<Result>(lost: () => Promise<Result>) {
    await offline(`CREATE DATABASE ${name}_copy TEMPLATE ${name}`);
    const result = await lost();
    await offline(`DROP DATABASE ${name} WITH (FORCE)`, `ALTER DATABASE ${name}_copy RENAME TO ${name}`);
    return result;
  }

  const on = (api, game) => Object.assign(Object.create(game), { api });

  it('plays, reads and signs the history that survived, whether it is as long, longer or shorter', async () => {
    const games = [await aStartedGame(a), await aStartedGame(a), await aStartedGame(a), await aStartedGame(a)];
    const [played, read, longer, shorter] = games;
    await failOverAfter(() => Promise.all(games.map((game) => game.send(1, { type: 'buy-car' }))));
    for (const game of [played, read, longer]) await on(b, game).send(1, { type: 'buy-car' });
    await on(b, longer).send(2, { type: 'resign' });

    await played.send(1, { type: 'roll' });
    expect((await shorter.read()).players[0].car).toBe(false);
    for (const game of games) {
      expect(await game.read('/receipt')).toEqual(await on(b, game).read('/receipt'));
      expect(await game.read()).toEqual(await on(b, game).read());
      expect((await game.read('/audit')).ok).toBe(true);
    }
  });

  it('draws up no statement from the books of the lost history', async () => {
    const game = await aStartedGame(a, { turnSeconds: null }, 3);
    const playTo = async (player, version) => {
      while ((await player.read()).version < version) await player.play(1);
    };
    await playTo(game, 230);
    await failOverAfter(async () => {
      await playTo(game, 260);
      await game.read('/statement');
    });
    await on(b, game).send(1, { type: 'resign' });
    await playTo(on(b, game), 260);
    expect(await game.read('/statement')).toEqual(await on(b, game).read('/statement'));
  });

  it('forgets the tokens that were lost, though another player took the seat at the same version', async () => {
    const [sent, read] = [await aLobby(a, { access: 'private' }, 1), await aLobby(a, { access: 'private' }, 1)];
    const [bo, watcher] = await failOverAfter(async () => {
      const joined = [await sent.join('Bo'), await read.join('Bo')];
      await sent.read('', 2);
      expectStatus(await a.get(read.path, { token: joined[1].watchToken }), 200);
      return joined;
    });
    await on(b, sent).join('Carl');

    expectStatus(await a.post(`${sent.path}/commands`, { type: 'leave' }, { token: bo.token }), 404);
    expectStatus(await a.get(read.path, { token: watcher.watchToken }), 404);
    expect((await sent.read('', 2)).players.map((player) => player.name)).toEqual(['Åse', 'Carl']);
  });

  it('closes a stream that was given lost events, and gives a new one the log as it is', async () => {
    const game = await aLobby(a, {}, 1);
    const before = await failOverAfter(async () => {
      await game.join('Bo');
      return (await aStream(`${a.url}${game.path}/stream`)).reaches((await game.read()).version);
    });
    await on(b, game).join('Carl');
    const log = await on(b, game).all('/events');

    const after = await (await aStream(`${a.url}${game.path}/stream`)).reaches(log.length);
    expect(after.events).toEqual(log);
    expect(await before.closed).toBe(true);
    expect(before.events).toHaveLength(log.length);
    after.close();
  });

  it('closes a stream of screens that showed a lost player, and shows a new one the game as it is', async () => {
    const game = await aLobby(a, {}, 1);
    const watch = async () => (await aScreenStream(`${a.url}${game.path}/live`)).reaches(1);
    const before = await failOverAfter(async () => {
      await game.join('Bo');
      return watch();
    });
    await on(b, game).join('Carl');

    const after = await watch();
    expect(await before.closed).toBe(true);
    const names = ({ events }) => events.map((screen) => screen.game.players.map(({ name }) => name).join());
    expect([before, after].map(names)).toEqual([['Åse,Bo'], ['Åse,Carl']]);
    after.close();
  });
});
