import { randomUUID } from 'node:crypto';
import { EventStore } from '../../../src/event-store/event-store.js';
import { Overloaded } from '../../../src/event-store/overloaded.js';
import { describeOnPostgres } from '../../support/database.js';
import { anAppend, aRecord, balances, someEvents, useStore } from './fixtures.js';

const world = useStore();
const appendAll = (store, appends) =>
  Promise.all(appends.map((append) => store.append(append).catch((error) => error)));

async function commitsAt(version, games) {
  const sql =
    'SELECT count(DISTINCT xmin::text)::int AS commits FROM events WHERE game_id = ANY ($1::uuid[]) AND version = $2';
  return (await world.sql(sql, games, version))[0].commits;
}

// This comes first, since the plans must be made while the tables are tiny.
it('keeps to its indexes with plans that were made on tiny tables', async () => {
  const play = async (game, version) => {
    const rest = {
      writes: [balances({ [`a${version}`]: 1 }, [`a${version - 1}`])],
      idempotency: aRecord(`0${version}`, version),
    };
    expect(await world.store.append(anAppend(game, version, rest))).toBe('appended');
    await world.store.read(game, { after: version, limit: 10 });
  };
  const game = await world.aGame();
  await world.sql('ANALYZE');
  for (let version = 1; version <= 8; version++) await play(game, version);

  const statements = await world.sql(`
    SELECT name, cardinality(parameter_types) AS parameters, generic_plans::int FROM pg_prepared_statements
    WHERE statement LIKE '%remove_' || 'balances%'`);
  expect(statements).toHaveLength(1);
  const [{ name, parameters, generic_plans }] = statements;
  expect(generic_plans).toBeGreaterThan(0);
  const rows = await world.sql(`EXPLAIN EXECUTE ${name}(${Array(parameters).fill("'[]'")})`);
  const plan = rows.map((row) => row['QUERY PLAN']).join('\n');
  const scans = plan.match(/(Seq|Index|Index Only|Bitmap Heap) Scan.*\n.*/g);
  // The head twice, the idempotency key, and the rows to remove.
  expect(scans).toHaveLength(4);
  for (const scan of scans) expect(scan).toMatch(/_pkey.*\n.*Index Cond: \(+(game_)?id = /);
});

it('commits appends that arrive together in one statement, up to the size of a batch', async () => {
  const games = await world.someGames(10);
  await appendAll(
    world.store,
    games.map((game) => anAppend(game, 1)),
  );
  await appendAll(
    new EventStore(world.database.prisma, undefined, { batch: 4 }),
    games.map((game) => anAppend(game, 2)),
  );
  expect([await commitsAt(2, games), await commitsAt(3, games)]).toEqual([1, 3]);
});

it('splits a crowd that follows a small batch, so that one half is answered while the other is written', async () => {
  const games = await world.someGames(40);
  await appendAll(
    new EventStore(world.database.prisma),
    games.map((game) => anAppend(game, 1)),
  );
  expect([await commitsAt(2, games.slice(0, 20)), await commitsAt(2, games)]).toEqual([1, 2]);
});

it('gives each append of a statement its own outcome and its own rows', async () => {
  const [stale, good] = await world.someGames(2);
  const [created, missing] = [randomUUID(), randomUUID()];
  const appends = [
    [stale, 7],
    [created, 0],
    [missing, 1],
    [good, 1],
  ].map(([game, version], index) => anAppend(game, version, { writes: [balances({ a: index })] }));
  expect(await appendAll(world.store, appends)).toEqual(['conflict', 'appended', 'conflict', 'appended']);
  expect(await Promise.all([stale, created, missing, good].map(world.balancesOf))).toEqual([
    {},
    { a: 1 },
    {},
    { a: 3 },
  ]);
});

it.each([
  ['a missing value', { writes: [balances({ a: null })] }],
  ['text that PostgreSQL cannot hold', { writes: [balances({ '\0': 1 })] }],
  ['a value that JSON cannot hold', { writes: [balances({ a: 1n })] }],
])('fails only the append that has %s', async (_, rest) => {
  const games = await world.someGames(3);
  const outcomes = await appendAll(
    world.store,
    games.map((game, index) => anAppend(game, 1, index === 1 ? rest : {})),
  );
  expect(outcomes).toEqual(['appended', expect.objectContaining({ message: expect.any(String) }), 'appended']);
  expect(await Promise.all(games.map((game) => world.store.version(game)))).toEqual([2, 1, 2]);
  expect(await world.store.append(anAppend(games[1], 1))).toBe('appended');
});

it('takes the appends of one game in order of arrival', async () => {
  const game = randomUUID();
  const appends = [0, 0, 1, 1, 2].map((version, index) =>
    anAppend(game, version, { events: someEvents(version, 1, { index }) }),
  );
  expect(await appendAll(world.store, appends)).toEqual(['appended', 'conflict', 'appended', 'conflict', 'appended']);
  const log = await world.store.read(game, { after: 0, limit: 9 });
  expect(log.map((event) => event.data)).toEqual([{ index: 0 }, { index: 2 }, { index: 4 }]);
});

it('refuses what the queue has no room for, and has room again afterwards', async () => {
  const store = new EventStore(world.database.prisma, undefined, { queue: 2 });
  for (let round = 0; round < 2; round++) {
    const outcomes = await appendAll(
      store,
      [1, 2, 3].map(() => anAppend(randomUUID(), 0)),
    );
    expect(outcomes).toEqual(['appended', 'appended', expect.any(Overloaded)]);
  }
});

describeOnPostgres('with several connections', () => {
  it('lets other games go on while one is locked', async () => {
    const [locked, free] = await world.someGames(2);
    let waiting;
    await world.store.rewrite(locked, [], async () => {
      waiting = world.store.append(anAppend(locked, 1));
      for (const version of [1, 2, 3]) expect(await world.store.append(anAppend(free, version))).toBe('appended');
      expect(await world.store.version(locked)).toBe(1);
    });
    expect(await waiting).toBe('appended');
  });

  it('has one winner and no failed statement when two instances take the same games in opposite orders', async () => {
    const other = await world.openAnother();
    const failures = [];
    const [one, two] = [world.database, other].map(({ prisma }) => {
      const watch = ({ args, query }) =>
        query(args).catch((error) => {
          failures.push(error.message);
          throw error;
        });
      return new EventStore(prisma.$extends({ query: { $queryRawUnsafe: watch } }) as any);
    });
    const games = [];
    for (let round = 0; round < 15; round++) {
      games.push(...Array.from({ length: 8 }, () => ({ id: randomUUID(), born: round })));
      const appends = games.map(({ id, born }) => anAppend(id, round - born, { writes: [balances({ round })] }));
      const [first, second] = await Promise.all([appendAll(one, appends), appendAll(two, appends.toReversed())]);
      expect(second.toReversed().map((outcome, index) => [outcome, first[index]].sort())).toEqual(
        games.map(() => ['appended', 'conflict']),
      );
    }
    await other.close();
    expect(failures).toEqual([]);
  });
});
