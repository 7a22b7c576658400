import { createPrivateKey, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { inLongTransaction } from '../../../src/backup/transaction.js';
import { END_REASONS, CANCEL_REASONS } from '../../../src/domain/model/state.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { fold } from '../../../src/domain/index.js';
import { latestSnapshot } from '../../../src/projections/snapshots.js';
import { aLobby, HostedGame } from '../../support/hosted-game.js';
import { runFinans } from '../../support/processes.js';
import { ADMIN_TOKEN, Api, aService, expectStatus } from '../../support/service.js';
import { anExport, checksThat, firstEvent, PRIVATE_KEY, PUBLIC_KEY, resigned } from '../../support/exports.js';
import { sha256 } from '../../support/verifier.js';

const api = aService();

async function imported(file: object) {
  return new HostedGame(api, expectStatus(await api.post('/v1/imports', file), 201).body);
}
const failures = async (game: HostedGame) => checksThat('failed', await game.read('/audit'));
const rebuild = async (body = {}) =>
  expectStatus(await api.post('/v1/admin/rebuild', body, { token: ADMIN_TOKEN }), 200);

describe('a tampered projection', () => {
  const file = anExport('unfinished');
  const { version: paid } = firstEvent(file, 'money-moved');
  const last = file.events.length + 1;
  let game: HostedGame;
  beforeAll(async () => void (game = await imported(file)));

  it.each([
    ['UPDATE balances SET balance = balance + 1', last],
    ['DELETE FROM deposits', last],
    ['UPDATE deeds SET built = NOT built', last],
    ["UPDATE shares SET owner = 'seat:6'", last],
    ["UPDATE bonds SET owner = 'seat:6'", last],
    ['UPDATE standings SET rank = 9', last],
    ["UPDATE game_list SET access = 'private'", last],
    ["UPDATE game_players SET name_key = 'mallory'", last],
    ['UPDATE ledger SET amount = amount + 1', paid],
    ['DELETE FROM ledger', paid],
    ['UPDATE ledger SET version = version + 1000', paid],
    [`UPDATE snapshots SET state = (state::jsonb || '{"round": 99}')::json`, expect.any(Number)],
  ])('fails after %s, until a rebuild', async (sql, version) => {
    expect(await api.prisma.$executeRawUnsafe(`${sql} WHERE game_id = $1::uuid`, game.id)).toBeGreaterThan(0);
    expect(await failures(game)).toEqual({ projections: version });
    await rebuild({ game: game.id });
    expect(await failures(game)).toEqual({});
  });
});

describe('after a restart', () => {
  const file = anExport();
  file.events[0].data.access = 'private';
  const { version: thrown } = firstEvent(file, 'dice-thrown');
  const { version: joined } = firstEvent(file, 'player-joined');
  const TAMPERINGS: [string, string, object][] = [
    [
      'a die altered',
      `UPDATE events SET data = (data::jsonb || '{"dice": [1, 1]}')::json WHERE version = ${thrown}`,
      { 'hash-chain': thrown, seed: expect.any(Number), refereeing: thrown },
    ],
    [
      'a player deleted',
      `DELETE FROM events WHERE version = ${joined}`,
      { 'hash-chain': joined, 'complete-log': joined },
    ],
    ['its end deleted', 'DELETE FROM events WHERE version > 220', { 'complete-log': 221 }],
    ['its end deleted, past a snapshot', 'DELETE FROM events WHERE version > 100', { 'complete-log': 101 }],
    [
      'an event of no known type',
      "UPDATE events SET type = 'gift' WHERE version = 230",
      { 'well-formed': 230, 'hash-chain': 230 },
    ],
  ];
  const games = new Map<string, HostedGame>();
  let keys, receipt, doomed: HostedGame, fork: HostedGame, purge;

  /** The tables in which a row holds the text. */
  async function tablesWith(text: string) {
    const tables = await api.prisma.$queryRaw<{ name: string }[]>`
      SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY name`;
    const found: string[] = [];
    for (const { name } of tables) {
      const sql = `SELECT 1 FROM ${name} AS held WHERE strpos(lower(held::text), lower($1)) > 0 LIMIT 1`;
      if ((await api.prisma.$queryRawUnsafe<unknown[]>(sql, text)).length > 0) found.push(name);
    }
    return found;
  }

  beforeAll(async () => {
    for (const [name, sql] of TAMPERINGS) {
      const game = await imported(resigned(file));
      games.set(name, game);
      await api.prisma.$transaction([
        api.prisma.$executeRaw`ALTER TABLE events DISABLE TRIGGER USER`,
        api.prisma.$executeRawUnsafe(`${sql} AND game_id = $1::uuid`, game.id),
        api.prisma.$executeRaw`ALTER TABLE events ENABLE TRIGGER USER`,
      ]);
    }

    doomed = await aLobby(api);
    fork = new HostedGame(api, (await api.post(`${doomed.path}/forks`, {})).body);
    await doomed.join('zacharias');
    await doomed.send('host', { type: 'start' }, { key: randomUUID() });
    expect(await tablesWith('zacharias')).toEqual(['events', 'game_list', 'game_players', 'standings']);

    await api.prisma.$executeRaw`CREATE TABLE another_application AS SELECT ${doomed.id}::uuid AS game_id`;
    [keys, receipt] = [await api.all('/v1/keys'), await fork.read('/receipt')];
    await api.service.stop();
    purge = await runFinans(['purge', doomed.id.toUpperCase()], api.database.env);
    await api.start(api.database);
  });

  it.each(TAMPERINGS)('a stored log with %s fails its audit, and stays private', async (name, _sql, expected) => {
    const game = games.get(name)!;
    expect(await failures(game)).toMatchObject(expected);
    expect((await api.get(`${game.path}/audit`)).status).toBe(404);
  });

  it('the key of the first start still signs', async () => {
    expect(keys).toMatchObject([{ id: receipt.keyId, publicKey: receipt.publicKey, current: true }]);
    expect([await api.all('/v1/keys'), await fork.read('/receipt')]).toEqual([keys, receipt]);
  });

  it('a purged game is in no table of ours but the register, and its fork stands, hidden', async () => {
    expect(purge).toMatchObject({ status: 0, stdout: expect.stringContaining('Purged') });
    expect((await api.get(doomed.path)).status).toBe(404);
    expect(await tablesWith('zacharias')).toEqual([]);
    const { id } = doomed;
    expect(await api.prisma.event.count({ where: { gameId: id } })).toBe(0);
    const entries = await api.all(`/v1/register/entries?gameHash=${sha256(id)}`);
    expect(entries.at(-1).entry).toMatchObject({ type: 'purged', game: id });
    // The fork names its source, in its log and in its row of the game list.
    expect(await tablesWith(id)).toEqual(['another_application', 'events', 'game_list', 'register_entries']);
    const holders = await api.prisma.$queryRaw`
      SELECT game_id FROM events WHERE strpos(events::text, ${id}) > 0
      UNION SELECT game_id FROM game_list WHERE strpos(game_list::text, ${id}) > 0`;
    expect(holders).toEqual([{ game_id: fork.id }]);
    expect(JSON.parse(purge.stderr.trim().split('\n').at(-1))).toMatchObject({ msg: 'A game was purged', game: id });
    expect(await api.all('/v1/admin/games?hidden=true', { token: ADMIN_TOKEN })).toMatchObject([{ id: fork.id }]);
    expect(await failures(fork)).toEqual({});
  });
});

describe('a signing key from the setting', () => {
  const der = Buffer.from(`302e020100300506032b657004220420${PRIVATE_KEY}`, 'hex');
  const pem = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' }).export({ format: 'pem', type: 'pkcs8' });

  it('signs from then on, is not stored, and leaves earlier receipts good', async () => {
    const game = await aLobby(api);
    const earlier = await game.read('/export');
    await api.service.stop();
    api.service = (await new Api({ FINANS_SIGNING_KEY: pem as string }).start(api.database)).service;
    expect(await api.all('/v1/keys?limit=1')).toMatchObject([
      { publicKey: earlier.receipt.publicKey, current: false },
      { publicKey: PUBLIC_KEY, current: true },
    ]);
    expect((await game.read('/receipt')).publicKey).toBe(PUBLIC_KEY);
    expect(await api.prisma.signingKey.count({ where: { publicKey: PUBLIC_KEY, privateKey: null } })).toBe(1);
    expect(checksThat('passed', (await api.post('/v1/audits', earlier)).body)).toHaveProperty('receipt');
  });
});

// These come last, since a dump replaces the whole database.
describe.each(readdirSync('test/fixtures').filter((name) => name.startsWith('rules-')))(
  'the fixtures of %s',
  (rules) => {
    const read = (path: string) => readFileSync(`test/fixtures/${rules}/${path}`, 'utf8');
    const names = readdirSync(`test/fixtures/${rules}`).filter((name) => name.endsWith('.json'));

    async function playOn(game: HostedGame) {
      const { version } = await game.read();
      expect((await game.play(6)).version).toBeGreaterThan(version);
      expect((await game.read('/audit')).checks.filter(({ status }) => status === 'failed')).toEqual([]);
    }

    it('have a game for each way of ending', () => {
      const endings = [
        ...END_REASONS.map((end) => `finished-${end}`),
        ...CANCEL_REASONS.map((end) => `cancelled-${end}`),
        // The releases that recorded these had no limit in bytes.
      ].filter((name) => !name.endsWith('size-limit'));
      expect(names.toSorted()).toEqual([...endings, 'unfinished'].map((name) => `${name}.json`).toSorted());
    });

    it.each(names)('%s imports, passes its audit and is played on', async (name) => {
      const file = JSON.parse(read(name));
      const game = await imported(file);
      expect(await failures(game)).toEqual({});
      if (name === 'unfinished.json') return playOn(game);

      const { reason, standings } = file.events.at(-2).data;
      expect(`${(await game.read()).status}-${reason}.json`).toBe(name);
      if (!standings) return;
      const bySeat = (list) => list.toSorted((a, b) => a.seat - b.seat);
      expect(bySeat(await game.all('/standings'))).toMatchObject(bySeat(standings));
      const at = file.events.find(({ data }) => data.awaiting).version;
      const fork = await api.post(`${game.path}/forks`, { at }, { token: game.hostToken });
      expect((await new HostedGame(api, fork.body).send(1, { type: 'roll' })).game.version).toBeGreaterThan(at);
    });

    it('have a database that is migrated, audited and played on with its own tokens', async () => {
      await api.service.stop();
      const database = await openDatabase(loadConfig(api.database.env));
      // A dump has its functions before the tables that they name.
      const emptied = 'DROP SCHEMA public CASCADE; CREATE SCHEMA public; SET LOCAL check_function_bodies = off';
      await inLongTransaction(database, '', (client) =>
        client.query(`${emptied}; ${read('database/dump.sql')}`),
      ).finally(database.close);
      await api.start(api.database);

      const recorded = JSON.parse(read('database/tokens.json'));
      const games = [recorded.unfinished, recorded.table, recorded.fork].map((opened) => new HostedGame(api, opened));
      const repeat = await api.post('/v1/imports', read('unfinished.json'), {
        key: recorded.unfinished.idempotencyKey,
      });
      expect(repeat.body.hostToken).toBe(recorded.unfinished.hostToken);
      await games[1]!.send('host', { type: 'undo' });
      for (const game of games) await playOn(game);
    });

    it('have snapshots that load as the state that their logs fold to today', async () => {
      const recorded = await api.prisma.snapshot.findMany();
      const old = recorded.filter(({ state }) => read('database/dump.sql').includes(JSON.stringify(state)));
      expect(old).not.toEqual([]);
      for (const { gameId, version } of old) {
        const where = { gameId, version: { lte: version } };
        const events = await api.prisma.event.findMany({ where, orderBy: { version: 'asc' } });
        const folded = fold(null, JSON.parse(JSON.stringify(events)));
        expect(await latestSnapshot(api.prisma, gameId, version)).toEqual(folded);
      }
    });
  },
);
