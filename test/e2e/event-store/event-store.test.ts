import { randomUUID } from 'node:crypto';
import { ApplicationEvents } from '../../../src/common/application-events.js';
import { APPENDED, EventStore } from '../../../src/event-store/event-store.js';
import { readDueGames } from '../../../src/event-store/due-games.js';
import { chain } from '../../../src/log/hash-chain.js';
import { anAppend, aRecord, AT, balances, BALANCES, someEvents, useStore } from './fixtures.js';

const world = useStore();
const versionsOf = (events) => events.map((event) => event.version);

describe('append', () => {
  it('gives events back exactly as they were written', async () => {
    const data = { z: 'Åse 🎲 "\\\n\'); --', a: [1, null, { 10: 9_007_199_254_740_991 }], $type: 'Json', date: AT };
    const events = chain('', [{ version: 1, type: 'created', at: AT, actor: 'seat:1', data }]);
    const game = await world.aGame({ events });
    expect(JSON.stringify(await world.store.read(game, { after: 0, limit: 10 }))).toBe(JSON.stringify(events));
  });

  it('adds, replaces and removes rows of its own game only', async () => {
    const writes = [balances({ a: 1, b: 2, c: 3 })];
    const [game, other] = [await world.aGame({ writes }), await world.aGame({ writes })];
    await world.store.append(anAppend(game, 1, { writes: [balances({ a: 5e12 }, ['b']), balances({ d: -4 })] }));
    expect(await world.balancesOf(game)).toEqual({ a: 5e12, c: 3, d: -4 });
    expect(await world.balancesOf(other)).toEqual({ a: 1, b: 2, c: 3 });
  });

  it('writes bytes, nulls, times and JSON, and a table keyed by the game alone', async () => {
    const tokens = {
      name: 'tokens',
      columns: { hash: 'bytea', role: 'text', seat: 'integer', version: 'integer' },
      key: ['hash'],
    };
    const snapshots = {
      name: 'snapshots',
      columns: { version: 'integer', at: 'timestamptz', format: 'integer', state: 'json' },
      key: ['version'],
    };
    const seeds = { name: 'seeds', columns: { seed: 'text' }, key: [] };
    const game = await world.aGame({
      writes: [
        { table: tokens, put: [{ hash: '00ff', role: 'host', seat: null, version: 1 }] },
        { table: snapshots, put: [{ version: 1, at: AT, format: 1, state: { list: [1] } }] },
        { table: seeds, put: [{ seed: 'secret' }] },
      ],
    });
    const { prisma } = world.database;
    const where = { gameId: game };
    const token = await prisma.token.findFirstOrThrow({ where });
    expect([[...token.hash], token.seat]).toEqual([[0, 255], null]);
    expect(await prisma.snapshot.findFirst({ where })).toMatchObject({ at: new Date(AT), state: { list: [1] } });
    expect(await prisma.seed.count({ where })).toBe(1);

    const removals = [
      { table: tokens, put: [], remove: [{ hash: '00ff' }] },
      { table: seeds, put: [], remove: [{}] },
    ];
    await world.store.append(anAppend(game, 1, { writes: removals }));
    expect([await prisma.token.count({ where }), await prisma.seed.count({ where })]).toEqual([0, 0]);
  });

  it.each([
    ['a stale version', 1, 'aa'],
    ['a version not yet reached', 3, 'aa'],
    ['a second creation', 0, 'aa'],
    ['an idempotency key that the game has', 2, '01'],
  ])('reports %s as a conflict, and writes nothing', async (_, version, key) => {
    const game = await world.aGame({
      events: someEvents(0, 2),
      writes: [balances({ a: 1, b: 1 })],
      idempotency: aRecord('01', 2),
    });
    const append = anAppend(game, version, {
      writes: [balances({ a: 2 }, ['b'])],
      idempotency: aRecord(key, 3),
      dueAt: AT,
    });
    expect(await world.store.append(append)).toBe('conflict');
    expect(await world.database.prisma.game.findUnique({ where: { id: game } })).toMatchObject({
      version: 2,
      dueAt: null,
    });
    expect(versionsOf(await world.store.read(game, { after: 0, limit: 10 }))).toEqual([1, 2]);
    expect(await world.balancesOf(game)).toEqual({ a: 1, b: 1 });
    expect(await world.store.findIdempotency(game, 'aa')).toBeNull();
  });

  it('reports the expected version of another history as a conflict', async () => {
    const game = await world.aGame();
    expect(await world.store.append(anAppend(game, 1, { expected: { version: 1, hash: 'ab' } }))).toBe('conflict');
    expect(await world.store.version(game)).toBe(1);
  });

  it('reports a missing game as a conflict, and does not create it', async () => {
    const game = randomUUID();
    expect(await world.store.append(anAppend(game, 4))).toBe('conflict');
    expect(await world.store.version(game)).toBeNull();
  });

  it('refuses events that do not follow the expected version', async () => {
    const events = someEvents(2, 1);
    await expect(world.store.append(anAppend(randomUUID(), 1, { events }))).rejects.toThrow('numbered from 2');
  });

  it('keeps idempotency records by game', async () => {
    const record = { ...aRecord('0a', 1), answer: 'c0de' };
    const [game, other] = [await world.aGame({ idempotency: record }), await world.aGame()];
    expect(await world.store.append(anAppend(other, 1, { idempotency: aRecord('0a', 2) }))).toBe('appended');
    expect(await world.store.findIdempotency(game, '0a')).toEqual(record);
    expect(await world.store.findIdempotency(other, '0a')).toEqual(aRecord('0a', 2));
  });

  it('tells listeners of commits and of nothing else', async () => {
    const [store, game, heard] = [new EventStore(world.database.prisma), randomUUID(), []];
    store.events.on(APPENDED, (append) => heard.push([append.game, versionsOf(append.events)]));
    expect([await store.append(anAppend(game, 0)), await store.append(anAppend(game, 0))]).toEqual([
      'appended',
      'conflict',
    ]);
    expect(heard).toEqual([[game, [1]]]);
  });

  it('succeeds, and tells the other listeners, though one throws', async () => {
    const [onError, other, deaf] = [jest.fn(), jest.fn(), new Error('deaf')];
    const store = new EventStore(world.database.prisma, new ApplicationEvents(onError));
    store.events.on(APPENDED, () => {
      throw deaf;
    });
    store.events.on(APPENDED, other);
    expect(await store.append(anAppend(randomUUID(), 0))).toBe('appended');
    expect([onError.mock.calls, other.mock.calls.length]).toEqual([[[deaf, 'appended']], 1]);
  });

  it('takes a log of 50,001 events at once, and pages through it', async () => {
    const events = someEvents(0, 50_001);
    const game = await world.aGame({ events, writes: [balances({ a: 1 })] });
    const hashes = [];
    for await (const page of world.store.pages(game)) hashes.push(...page.map((event) => event.hash));
    expect(hashes.join()).toBe(events.map((event) => event.hash).join());
    expect([await world.store.version(game), await world.balancesOf(game)]).toEqual([50_001, { a: 1 }]);
  });

  it('stores nothing of a long log that fails at its end or conflicts', async () => {
    const [events, game, taken] = [someEvents(0, 2500), randomUUID(), await world.aGame()];
    await expect(world.store.append(anAppend(game, 0, { events, writes: [balances({ a: null })] }))).rejects.toThrow(
      /null/i,
    );
    expect([await world.store.version(game), await world.store.read(game, { after: 0, limit: 1 })]).toEqual([null, []]);
    expect(await world.store.append(anAppend(taken, 0, { events }))).toBe('conflict');
    expect(await world.store.read(taken, { after: 1, limit: 1 })).toEqual([]);
  });
});

describe('reading', () => {
  it('reads by range, limit and type', async () => {
    const events = someEvents(0, 12).map((event) => ({ ...event, type: event.version % 2 ? 'odd' : 'even' }));
    const game = await world.aGame({ events });
    const read = async (range) => versionsOf(await world.store.read(game, range));
    expect(await read({ after: 8, limit: 3 })).toEqual([9, 10, 11]);
    expect(await read({ after: 1, upTo: 3, limit: 9 })).toEqual([2, 3]);
    expect(await read({ after: 1, limit: 2, types: ['odd', '"{,'] })).toEqual([3, 5]);
    expect(await read({ after: 0, limit: 2, types: [] })).toEqual([]);
    expect(await read({ after: 2 ** 40, limit: 2 })).toEqual([]);
  });

  it('gives no empty page when the range ends with a page', async () => {
    const game = await world.aGame({ events: someEvents(0, 1010) });
    const sizes = [];
    for await (const page of world.store.pages(game, 5, 1005)) sizes.push(page.length);
    expect(sizes).toEqual([1000]);
  });

  it('gives the heads of the games that exist', async () => {
    const size = { bytes: 5_000_000_000, widest: 900 };
    const [one, three] = [await world.aGame({ size }), await world.aGame({ events: someEvents(0, 3), size })];
    expect(Object.fromEntries(await world.store.heads([one, randomUUID(), three]))).toEqual({
      [one]: { version: 1, tokenStatus: null, size, hash: `${'0'.repeat(63)}1` },
      [three]: { version: 3, tokenStatus: null, size, hash: `${'0'.repeat(63)}3` },
    });
    expect((await world.store.heads([])).size).toBe(0);
  });
});

describe('due games', () => {
  const at = (second: number) => new Date(Date.UTC(2001, 0, 1, 0, 0, second)).toISOString();
  const aDueGame = (lane: number, second: number, more = {}) => world.aGame({ lane, dueAt: at(second), ...more });
  const usual = { now: at(30), background: false, limit: 10, perLane: 3, afterLane: 0, except: [] };
  const due = async (query = {}) => (await world.store.due({ ...usual, ...query })).map(({ game }) => game);
  beforeEach(() => world.sql('UPDATE games SET due_at = NULL'));

  it('come oldest first, with the background ones apart, until an append moves their time', async () => {
    const bots = await aDueGame(1, 0, { background: true });
    const [second, first] = [await aDueGame(1, 30), await aDueGame(2, 29), await aDueGame(1, 31)];
    expect([await due(), await due({ limit: 1 })]).toEqual([[first, second], [first]]);
    expect(await due({ background: true })).toEqual([bots]);
    await world.store.append(anAppend(first, 1, { dueAt: null }));
    expect(await due()).toEqual([second]);
  });

  it.each([false, true])('come lane by lane when many are due (background: %s)', async (background) => {
    const inLane = (lane: number, seconds: number[]) =>
      Promise.all(seconds.map((second) => aDueGame(lane, second, { background })));
    const [a, b, c] = [await inLane(0, [1, 2, 3, 4, 5]), await inLane(7, [20, 31]), await inLane(1023, [10, 30])];
    await inLane(9, [31]);
    await aDueGame(8, 1, { background: !background });
    expect(await due({ background, afterLane: 1023 })).toEqual([a[0], b[0], c[0], a[1], c[1], a[2]]);
    expect(await due({ background, afterLane: 7, limit: 4 })).toEqual([c[0], a[0], b[0], c[1]]);
    expect(await due({ background, except: [a[0], b[0]] })).toEqual([c[0], a[1], c[1], a[2], a[3]]);
  });

  it('keep their lane through later appends', async () => {
    const game = await aDueGame(5, 1);
    await world.store.append(anAppend(game, 1, { dueAt: at(2) }));
    expect(await world.store.due(usual)).toEqual([{ game, lane: 5 }]);
  });

  it('are found among 20,000 by reading a few dozen rows', async () => {
    await world.sql(`
      INSERT INTO games (id, version, hash, due_at, lane, bytes, widest)
      SELECT gen_random_uuid(), 1, '', '2000-01-01'::timestamptz + n * interval '1 second', 3, 0, 0
      FROM generate_series(1, 20000) AS n`);
    const late = await aDueGame(4, 30);
    await world.sql('ANALYZE games');
    await world.database.prisma.$transaction(async (transaction) => {
      const rowsRead = async () => {
        const [{ rows }] = await transaction.$queryRaw<any[]>`
          SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relid = 'games'::regclass`;
        return rows;
      };
      const before = await rowsRead();
      expect(await readDueGames(transaction, usual)).toContainEqual({ game: late, lane: 4 });
      expect((await rowsRead()) - before).toBeLessThan(50);
    });
    await world.sql('DELETE FROM games WHERE lane = 3');
  });
});

describe('rewrite', () => {
  it('replaces one game’s rows with what is made from its log', async () => {
    const writes = [balances({ old: 1 })];
    const [game, other] = [await world.aGame({ events: someEvents(0, 2100), writes }), await world.aGame({ writes })];
    const found = await world.store.rewrite(game, [BALANCES], async ({ pages, write, version }) => {
      let seen = 0;
      for await (const page of pages()) await write([balances({ seen: (seen += page.length), version })]);
    });
    expect(found).toBe(true);
    expect(await world.balancesOf(game)).toEqual({ seen: 2100, version: 2100 });
    expect(await world.balancesOf(other)).toEqual({ old: 1 });
  });

  it('leaves the old rows standing when it fails', async () => {
    const game = await world.aGame({ writes: [balances({ old: 1 })] });
    const rewrite = world.store.rewrite(game, [BALANCES], async ({ write }) => {
      await write([balances({ fresh: 1 })]);
      throw new Error('bad fold');
    });
    await expect(rewrite).rejects.toThrow('bad fold');
    expect(await world.balancesOf(game)).toEqual({ old: 1 });
  });

  it('is followed by an append that arrives meanwhile', async () => {
    const game = await world.aGame();
    let append;
    await world.store.rewrite(game, [BALANCES], async ({ write, prisma }) => {
      append = world.store.append(anAppend(game, 1, { writes: [balances({ a: 2 })] }));
      for (let reads = 0; reads < 20; reads++) expect(await prisma.event.count({ where: { gameId: game } })).toBe(1);
      await write([balances({ a: 1 })]);
    });
    expect([await append, await world.balancesOf(game)]).toEqual(['appended', { a: 2 }]);
  });

  it('does nothing for a missing game', async () => {
    const produce = jest.fn();
    expect(await world.store.rewrite(randomUUID(), [BALANCES], produce)).toBe(false);
    expect(produce).not.toHaveBeenCalled();
  });
});

describe('the log’s guard', () => {
  it.each(["UPDATE events SET actor = 'x'", 'DELETE FROM events', 'TRUNCATE events'])('refuses %s', async (sql) => {
    await world.aGame();
    await expect(world.sql(sql)).rejects.toThrow('append-only');
  });

  it('lets a purge remove one whole game, and holds again afterwards', async () => {
    const rows = { writes: [balances({ a: 1 })], idempotency: aRecord('01', 2) };
    const [game, other] = [await world.aGame(rows), await world.aGame(rows)];
    const remains = async (id) => [
      await world.store.version(id),
      (await world.store.read(id, { after: 0, limit: 9 })).length,
      await world.balancesOf(id),
      await world.store.findIdempotency(id, '01'),
    ];
    expect([await world.store.purge(game, [BALANCES]), await world.store.purge(game, [BALANCES])]).toEqual([
      true,
      false,
    ]);
    expect(await remains(game)).toEqual([null, 0, {}, null]);
    expect(await remains(other)).toEqual([1, 1, { a: 1 }, rows.idempotency]);
    expect(await world.store.append(anAppend(game, 1))).toBe('conflict');
    await expect(world.sql('DELETE FROM events WHERE game_id = $1::uuid', other)).rejects.toThrow('append-only');
  });
});
