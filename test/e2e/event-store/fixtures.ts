import { randomUUID } from 'node:crypto';
import { EventStore } from '../../../src/event-store/event-store.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase, type Database } from '../../../src/database/database.js';
import { EMPTY_LOG } from '../../../src/log/size.js';
import { aDatabase, type TestDatabase } from '../../support/database.js';

export const AT = '2026-03-01T12:00:00.120Z';

export const BALANCES = {
  name: 'balances',
  columns: { account: 'text', balance: 'bigint' },
  key: ['account'],
} as const;

export const balances = (amounts, remove = []) => ({
  table: BALANCES,
  put: Object.entries(amounts).map(([account, balance]) => ({ account, balance })),
  remove: remove.map((account) => ({ account })),
});

/** The store compares hashes and computes none, so one that follows from the version will do. */
const hashAt = (version) => (version === 0 ? '' : version.toString(16).padStart(64, '0'));

export function someEvents(after, count, data = {}) {
  const event = (version) => ({ version, type: 'noted', at: AT, actor: 'host', data, hash: hashAt(version) });
  return Array.from({ length: count }, (_, index) => event(after + index + 1));
}

export function anAppend(game, version, rest = {}) {
  const expected = { version, hash: hashAt(version) };
  return { game, expected, events: someEvents(version, 1), size: EMPTY_LOG, dueAt: null, writes: [], ...rest };
}

export const aRecord = (key, version) => ({ key, request: 'beef', firstVersion: version, lastVersion: version });

/** One database and store for the tests of a file. */
export function useStore() {
  let fresh: TestDatabase;
  const world = {
    database: undefined as Database,
    store: undefined as EventStore,
    /** A second instance of the service on the same database. */
    openAnother: () => openDatabase(loadConfig(fresh.env)),
    async aGame(rest = {}) {
      const game = randomUUID();
      expect(await world.store.append(anAppend(game, 0, rest))).toBe('appended');
      return game;
    },
    someGames: (count) => Promise.all(Array.from({ length: count }, () => world.aGame())),
    sql: (text, ...values) => world.database.prisma.$queryRawUnsafe<any[]>(text, ...values),
    async balancesOf(game) {
      const rows = await world.database.prisma.balance.findMany({ where: { gameId: game } });
      return Object.fromEntries(rows.map((row) => [row.account, Number(row.balance)]));
    },
  };
  beforeAll(async () => {
    fresh = await aDatabase();
    world.database = await world.openAnother();
    world.store = new EventStore(world.database.prisma);
  });
  afterAll(async () => {
    await world.database.close();
    await fresh.drop();
  });
  return world;
}
