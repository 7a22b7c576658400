import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectionFor } from '../../../prisma.config.js';
import { backUp } from '../../../src/backup/back-up.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby, HostedGame } from '../../support/hosted-game.js';
import { eventually } from '../../support/service.js';
import { aDaemon, aFolder, aLoggedService, anEmptyDatabase, query } from '../../support/hosts.js';

const CURE = 'add pgbouncer=true';
/** What clients have left in a session. PgBouncer sets `application_name` itself, and each transaction resets its own. */
const LEFT_BEHIND = `
  SELECT name, setting FROM pg_settings WHERE source = 'session' AND name !~ '^(application_name|transaction_)'
  UNION SELECT name, statement FROM pg_prepared_statements
  UNION SELECT pg_listening_channels(), '' ORDER BY 1`;

/** The URL of the same database through a PgBouncer of our own. */
async function throughPgBouncer(url, settings) {
  const { hostname, port, pathname, username, password } = new URL(url);
  const asUser = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const listening = await aDaemon('pgbouncer', asUser, (listenPort, folder) => {
    writeFileSync(join(folder, 'users'), `"${username}" "${decodeURIComponent(password)}"`);
    const all = {
      listen_addr: '127.0.0.1',
      listen_port: listenPort,
      unix_socket_dir: '',
      auth_type: 'trust',
      auth_file: join(folder, 'users'),
      pool_mode: 'transaction',
      ...settings,
    };
    const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}\n`);
    return `[databases]\n* = host=${hostname} port=${port || 5432}\n[pgbouncer]\n${lines.join('')}`;
  });
  return `postgresql://${username}@127.0.0.1:${listening}${pathname}`;
}

async function aGame(api) {
  const game = new HostedGame(api, (await api.post('/v1/games', { end: { rounds: 3 } })).body);
  for (const name of ['Åse', 'Bo']) await game.join(name);
  await game.send('host', { type: 'start' });
  return game;
}

it('reads DIRECT_URL only behind a pooler, and refuses what is unclear', () => {
  const load = (query, DIRECT_URL?) => loadConfig({ DATABASE_URL: `postgresql://u@/finans?${query}`, DIRECT_URL });
  expect(load('pgbouncer=TRUE', 'postgres://db/finans')).toMatchObject({ directUrl: 'postgres://db/finans' });
  expect(load('pgbouncer=false', 'mysql://other')).toMatchObject({ pgbouncer: false, directUrl: null });
  expect(() => load('pgbouncer=maybe')).toThrow('pgbouncer in DATABASE_URL must be one of true, false');
  expect(() => load('pgbouncer=true', 'postgres://db/finans?schema=b')).toThrow('schema in DIRECT_URL');
});

it("sends Prisma's command line round the pooler, to the service's schema", () => {
  const settings = { DATABASE_URL: 'postgres://pooler/f?pgbouncer=true&schema=a%20b', DIRECT_URL: 'postgres://db/f' };
  expect(connectionFor(settings).url).toBe('postgres://db/f?schema=a%20b');
});

describeOnPostgres('behind PgBouncer', () => {
  let url;
  beforeEach(async () => (url = await anEmptyDatabase()));

  it('migrates, plays, feeds another instance and backs up, and leaves nothing in the one session', async () => {
    const pooler = await throughPgBouncer(url, { default_pool_size: 1 });
    const env = { DATABASE_URL: `${pooler}?pgbouncer=true&schema=finans` };
    const [api, other] = [await aLoggedService(env), await aLoggedService(env)];
    const game = await aGame(api);

    const { version } = (await other.get(`/v1/games/${game.id}`)).body;
    const waiting = other.get(`/v1/games/${game.id}/events?after=${version}&wait=60`);
    await eventually(async () => /^finans_listeners 1$/m.test((await other.get('/metrics')).text));
    expect((await game.play()).status).toBe('finished');
    expect((await waiting).body.items[0].version).toBe(version + 1);
    expect((await other.get(`/v1/games/${game.id}/audit`)).body.ok).toBe(true);
    expect(await backUp(api.service.database, join(aFolder(), 'backup'))).toMatchObject({ games: 1 });
    await expect(api.prisma.$queryRaw`SELECT 1 / 0`).rejects.toThrow('zero');

    expect(await query(pooler, LEFT_BEHIND)).toEqual([]);
    expect([...api.log, ...other.log]).toEqual([]);
  });

  it('has its settings in each statement and transaction, and listens through DIRECT_URL', async () => {
    await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
    const pooler = await throughPgBouncer(url, { server_round_robin: 1 });
    const api = await aLoggedService({ DATABASE_URL: `${pooler}?pgbouncer=true`, DIRECT_URL: url });
    const settings = (prisma) => prisma.$queryRaw`
      SELECT current_setting('statement_timeout') AS timeout, current_setting('synchronous_commit') AS sync,
        current_setting('transaction_isolation') AS isolation,
        current_setting('idle_in_transaction_session_timeout') AS idle`;
    // So an append whose COMMIT never comes soon frees its games.
    expect(await settings(api.prisma)).toEqual([
      { timeout: '5s', sync: 'on', isolation: 'read committed', idle: '5s' },
    ]);
    expect(await api.prisma.$transaction(settings, { isolationLevel: 'RepeatableRead' })).toEqual([
      { timeout: '5s', sync: 'on', isolation: 'repeatable read', idle: '1min' },
    ]);
    const listeners = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'SET%LISTEN%'`;
    expect(await query(url, listeners)).toHaveLength(1);
  });

  it.each([{ default_pool_size: 1 }, { server_round_robin: 1 }, {}])(
    'does not start without the flag, and names it (%j)',
    async (settings) => {
      const pooler = await throughPgBouncer(url, settings);
      await Promise.all([1, 2, 3].map(() => query(pooler, 'SELECT pg_sleep(0.05)')));
      await expect(aLoggedService({ DATABASE_URL: pooler })).rejects.toThrow(CURE);
    },
  );

  it('refuses a DIRECT_URL that is not direct, or leads elsewhere', async () => {
    const pooler = await throughPgBouncer(url, {});
    const open = (DIRECT_URL) => openDatabase(loadConfig({ DATABASE_URL: `${pooler}?pgbouncer=true`, DIRECT_URL }));
    await expect(open(pooler)).rejects.toThrow('DIRECT_URL leads to a pooler');
    await expect(open(await anEmptyDatabase())).rejects.toThrow('different databases');
  });

  it('needs no flag in session mode, and names it if the sessions stop being its own', async () => {
    const pooler = await throughPgBouncer(url, { pool_mode: 'session' });
    const api = await aLoggedService({ DATABASE_URL: pooler });
    await aLobby(api);
    expect((await api.get('/health/ready')).status).toBe(200);

    const forgetful = api.prisma.$transaction(async (transaction) => {
      await transaction.game.count();
      await transaction.$executeRaw`DEALLOCATE ALL`;
      await transaction.game.count();
    });
    await expect(forgetful).rejects.toThrow();
    expect((await api.get('/health/ready')).status).toBe(503);
    expect(api.log.filter(({ msg }) => msg.includes(CURE))).toHaveLength(1);
  });
});
