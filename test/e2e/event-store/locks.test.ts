import pg from 'pg';
import { EventStore } from '../../../src/event-store/event-store.js';
import { isDatabaseAway } from '../../../src/database/errors.js';
import { describeOnPostgres } from '../../support/database.js';
import { anAppend, balances, useStore } from './fixtures.js';

describeOnPostgres.each([
  ['heads', 'SELECT FROM games WHERE id = ANY ($1) FOR UPDATE'],
  ['balances', 'UPDATE balances SET balance = 0 WHERE game_id = ANY ($1)'],
])('while somebody has locked the %s of more games than there are connections', (_, lock) => {
  const world = useStore();
  const paying = (game, version) => anAppend(game, version, { writes: [balances({ a: version })] });
  let psql: pg.Client, locked: string[];

  beforeEach(async () => {
    locked = await Promise.all(Array.from({ length: 12 }, () => world.aGame({ writes: [balances({ a: 0 })] })));
    psql = new pg.Client({ ...world.database.connection, application_name: 'psql' });
    await psql.connect();
    await psql.query('BEGIN');
    await psql.query(lock, [locked]);
  });
  afterEach(() => psql.end());

  it('other games go on, and those go on when the locks are gone', async () => {
    const store = new EventStore(world.database.prisma, undefined, { lockWaitMs: Infinity });
    const free = await world.aGame();
    const waiting = Promise.all(locked.map((game) => store.append(paying(game, 1))));
    for (let version = 1; version <= 20; version++) expect(await store.append(paying(free, version))).toBe('appended');
    expect((await store.heads(locked)).get(locked[0]).version).toBe(1);
    await psql.query('ROLLBACK');
    expect(await waiting).toEqual(Array(12).fill('appended'));
  });

  it('an append gives up in the end, with nothing written', async () => {
    const store = new EventStore(world.database.prisma, undefined, { lockWaitMs: 20 });
    expect(isDatabaseAway(await store.append(paying(locked[0], 1)).catch((error) => error))).toBe(true);
    expect(await store.version(locked[0])).toBe(1);
  });
});
