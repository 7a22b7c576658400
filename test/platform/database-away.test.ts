import { randomUUID } from 'node:crypto';
import { startPostgres } from '../../scripts/private-postgres.js';
import { EventStore } from '../../src/event-store/event-store.js';
import { loadConfig } from '../../src/platform/config.js';
import { openDatabase } from '../../src/platform/database/database.js';
import { isDatabaseAway } from '../../src/platform/database/errors.js';
import { anAppend } from '../event-store/fixtures.js';
import { describeOnPostgres } from '../support/database.js';

it.each([[new TypeError('x is undefined')], ['text'], [null]])('does not take %p for an absent database', (error) => {
  expect(isDatabaseAway(error)).toBe(false);
});

describeOnPostgres('a server that fails', () => {
  let server, database, store;
  beforeAll(async () => {
    server = await startPostgres();
    database = await openDatabase(loadConfig({ DATABASE_URL: server.url, FINANS_DB_TIMEOUT_MS: '1500' }));
    store = new EventStore(database.prisma);
  });
  afterAll(async () => {
    await database.close();
    await server.remove();
  });

  const outcome = (work) => work.catch((error) => (isDatabaseAway(error) ? 'away' : error));
  const everyKindOfWork = (game) =>
    Promise.all(
      [
        store.append(anAppend(game, 1)),
        store.append(anAppend(game, 1)),
        store.version(game),
        database.prisma.edition.count(),
        store.rewrite(game, [], async () => {}),
      ].map(outcome),
    );
  const backends = async (prisma) =>
    (await prisma.$queryRaw`SELECT pid FROM pg_stat_activity WHERE application_name = 'finans'`).map(({ pid }) => pid);
  const signal = (pids, name) => pids.forEach((pid) => process.kill(pid, name));

  async function aGame() {
    const game = randomUUID();
    expect(await store.append(anAppend(game, 0))).toBe('appended');
    return game;
  }

  it('is not away when it refuses a statement', async () => {
    expect(await outcome(database.prisma.$queryRaw`SELECT 1 / 0`)).toMatchObject({
      message: expect.stringContaining('zero'),
    });
  });

  it.each(['stop', 'crash'])('is away after a %s, and is used again once it is back', async (failure) => {
    const game = await aGame();
    const interrupted = store.rewrite(game, [], async ({ pages }) => {
      await server[failure]();
      await pages().next();
    });
    expect(await outcome(interrupted)).toBe('away');
    expect(await everyKindOfWork(game)).toEqual(Array(5).fill('away'));
    await server.start();
    expect(await store.append(anAppend(game, 1))).toBe('appended');
  });

  it('is away when a lock outlasts the timeout', async () => {
    const game = await aGame();
    await store.rewrite(game, [], async () => expect(await outcome(store.append(anAppend(game, 1)))).toBe('away'));
    expect(await store.append(anAppend(game, 1))).toBe('appended');
  });

  it('is away while it hangs, and is used again afterwards', async () => {
    const game = await aGame();
    const pids = [server.pid(), ...(await backends(database.prisma))];
    signal(pids, 'SIGSTOP');
    const outcomes = await everyKindOfWork(game).finally(() => signal(pids, 'SIGCONT'));
    expect(outcomes).toEqual(Array(5).fill('away'));
    await aGame();
  });

  it('never answers a write from inside a transaction that could not be rolled back', async () => {
    let pid;
    const hung = store.rewrite(await aGame(), [], async ({ prisma, pages }) => {
      [{ pid }] = await prisma.$queryRaw`SELECT pg_backend_pid() AS pid`;
      signal([pid], 'SIGSTOP');
      await pages().next();
    });
    expect(await outcome(hung).finally(() => signal([pid], 'SIGCONT'))).toBe('away');

    const game = await aGame();
    const other = await openDatabase(loadConfig({ DATABASE_URL: server.url }));
    expect(await new EventStore(other.prisma).version(game).finally(other.close)).toBe(1);
  });
});
