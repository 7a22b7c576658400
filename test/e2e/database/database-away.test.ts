import { randomUUID } from 'node:crypto';
import { startPostgres } from '../../../scripts/private-postgres.js';
import { EventStore } from '../../../src/event-store/event-store.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { isDatabaseAway } from '../../../src/database/errors.js';
import { anAppend } from '../event-store/fixtures.js';
import { describeOnPostgres } from '../../support/database.js';
import { eventually } from '../../support/service.js';

it.each([[new TypeError('x is undefined')], ['text'], [null]])('does not take %p for an absent database', (error) => {
  expect(isDatabaseAway(error)).toBe(false);
});

describeOnPostgres('a server that fails', () => {
  // The patient one is never overtaken by a slow machine. The hasty one may be, so what it must get done is tried again.
  let server, patient, hasty;
  async function connect(timeout) {
    const database = await openDatabase(loadConfig({ DATABASE_URL: server.url, FINANS_DB_TIMEOUT_MS: timeout }));
    return { prisma: database.prisma, store: new EventStore(database.prisma), close: database.close };
  }
  beforeAll(async () => {
    server = await startPostgres();
    patient = await connect('600000');
    hasty = await eventually(() => connect('1500').catch(() => null));
  });
  afterAll(async () => {
    await Promise.all([patient.close(), hasty.close()]);
    await server.remove();
  });

  const outcome = (work) => work.catch((error) => (isDatabaseAway(error) ? 'away' : error));
  const everyKindOfWork = ({ store, prisma }, game) =>
    Promise.all(
      [
        store.append(anAppend(game, 1)),
        store.append(anAppend(game, 1)),
        store.version(game),
        prisma.edition.count(),
        store.rewrite(game, [], async () => {}),
      ].map(outcome),
    );
  const backends = async (prisma) =>
    (await prisma.$queryRaw`SELECT pid FROM pg_stat_activity WHERE application_name = 'finans'`).map(({ pid }) => pid);
  const signal = (pids, name) => pids.forEach((pid) => process.kill(pid, name));

  async function aGame() {
    const game = randomUUID();
    expect(await patient.store.append(anAppend(game, 0))).toBe('appended');
    return game;
  }

  const aHastyGame = () =>
    eventually(async () => {
      const game = randomUUID();
      const result = await outcome(hasty.store.append(anAppend(game, 0)));
      expect(['appended', 'away']).toContain(result);
      return result === 'appended' ? game : null;
    });

  it('is not away when it refuses a statement', async () => {
    expect(await outcome(patient.prisma.$queryRaw`SELECT 1 / 0`)).toMatchObject({
      message: expect.stringContaining('zero'),
    });
  });

  it.each(['stop', 'crash'])('is away after a %s, and is used again once it is back', async (failure) => {
    const { store } = patient;
    const game = await aGame();
    const interrupted = store.rewrite(game, [], async ({ pages }) => {
      await server[failure]();
      await pages().next();
    });
    expect(await outcome(interrupted)).toBe('away');
    expect(await everyKindOfWork(patient, game)).toEqual(Array(5).fill('away'));
    await server.start();
    expect(await store.append(anAppend(game, 1))).toBe('appended');
  });

  it('is away when a lock outlasts the timeout', async () => {
    const game = await aGame();
    await patient.store.rewrite(game, [], async () =>
      expect(await outcome(hasty.store.append(anAppend(game, 1)))).toBe('away'),
    );
    expect(await patient.store.append(anAppend(game, 1))).toBe('appended');
  });

  it('is away while it hangs, and is used again afterwards', async () => {
    const game = await aHastyGame();
    const pids = [server.pid(), ...(await backends(patient.prisma))];
    signal(pids, 'SIGSTOP');
    const outcomes = await everyKindOfWork(hasty, game).finally(() => signal(pids, 'SIGCONT'));
    expect(outcomes).toEqual(Array(5).fill('away'));
    await aHastyGame();
  });

  it('never answers a write from inside a transaction that could not be rolled back', async () => {
    const locked = await aGame();
    let pid;
    while (pid === undefined) {
      const hung = hasty.store.rewrite(locked, [], async ({ prisma, pages }) => {
        [{ pid }] = await prisma.$queryRaw`SELECT pg_backend_pid() AS pid`;
        signal([pid], 'SIGSTOP');
        await pages().next();
      });
      expect(await outcome(hung).finally(() => pid && signal([pid], 'SIGCONT'))).toBe('away');
    }
    expect(await patient.store.version(await aHastyGame())).toBe(1);
  });
});
