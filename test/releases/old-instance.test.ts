import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { aServerDatabase, describeOnPostgres } from '../support/database.js';
import { Finans, runFinans } from '../support/processes.js';
import { ADMIN_TOKEN, Api, eventually, expectStatus } from '../support/service.js';
import { send } from './exchange.js';
import { RUNNABLE, ROOT } from './releases.js';

const migrations = readdirSync(join(ROOT, 'prisma', 'migrations')).filter((name) => /^\d/.test(name));
const BEHIND = RUNNABLE.filter((release) => {
  const files = execFileSync('tar', ['-t', '-f', '-'], { input: release.read('program.tar.br'), encoding: 'utf8' });
  return migrations.some((name) => !files.includes(name));
});

describeOnPostgres.each(BEHIND)('an instance of $name that runs on while the database is migrated', (release) => {
  const games = release.json('games.json');
  let folder, database, client, instance, url, exported, botGame, club, migrated;

  function released(args: string[], env = database.env) {
    const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return new Finans(args, { ...env, FINANS_ADMIN_TOKEN: ADMIN_TOKEN }, join(folder, bin.finans));
  }

  const get = (path: string) => send(url, { method: 'GET', path });
  const post = (path: string, body: object, token?: string) => {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    return send(url, { method: 'POST', path, headers, body: JSON.stringify(body) });
  };

  /** A digest of each table. */
  async function contents() {
    const digests = {};
    const { rows } = await client.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    for (const { tablename } of rows) {
      const sql = `SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${tablename} t`;
      digests[tablename] = (await client.query(sql)).rows[0].md5;
    }
    return digests;
  }

  /** A game in which a bot's move is due, but which the scheduler does not find until it gets a due time again. */
  async function aWaitingBot() {
    const { game, hostToken } = (await post('/v1/games', { botPauseMs: 0, turnSeconds: null })).body;
    const path = `/v1/games/${game.id}`;
    for (const player of [{ name: 'Holm', bot: 'cautious' }, { name: 'Åse' }])
      await post(`${path}/players`, player, hostToken);
    await client.query(`
      CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.due_at = NULL; RETURN NEW; END';
      CREATE TRIGGER hold BEFORE INSERT OR UPDATE ON games FOR EACH ROW EXECUTE FUNCTION hold()`);
    expectStatus(await post(`${path}/commands`, { type: 'start', firstSeat: 1 }, hostToken), 200);
    await client.query('DROP FUNCTION hold CASCADE');
    return game.id;
  }

  beforeAll(async () => {
    // Inside the checkout, where it finds its packages.
    mkdirSync(join(ROOT, '.tmp'), { recursive: true });
    folder = mkdtempSync(join(ROOT, '.tmp', 'release-'));
    execFileSync('tar', ['-x', '-m', '-f', '-', '-C', folder], { input: release.read('program.tar.br') });
    database = await aServerDatabase();
    client = new pg.Client(database.env.DATABASE_URL);
    await client.connect();
    expect(await released(['restore', release.path('finans.backup')]).ended).toMatchObject({ status: 0 });
    instance = released(['serve']);
    url = await instance.url();

    // It has its games cached and its statements prepared, and nothing is due.
    expectStatus(await post(`${games.table.path}/commands`, { type: 'undo' }, games.table.hostToken), 200);
    exported = (await get(`${games.finished.path}/export`)).body;
    await eventually(async () => (await client.query('SELECT FROM games WHERE due_at < now()')).rowCount === 0);

    const created = (await post('/v1/clubs', { name: 'Ligaen' })).body;
    club = { path: `/v1/clubs/${created.club.id}`, token: created.clubToken };
    club.member = `${club.path}/members/${(await post(`${club.path}/members`, { name: 'Bo' }, club.token)).body.member.id}`;
    botGame = await aWaitingBot();
    expect(await released(['backup', join(folder, 'before.backup')]).ended).toMatchObject({ status: 0 });
    await (await new Api().start(database)).service.stop();
    migrated = await contents();
  });
  afterAll(async () => {
    await instance?.kill();
    await client.end();
    await database.drop();
    rmSync(folder, { recursive: true });
  });

  it.each([
    ['a command', () => post(`${games.table.path}/commands`, { type: 'undo' }, games.table.hostToken)],
    ['a join', () => post(`${games.lobby.path}/players`, { name: 'Cai' }, games.lobby.inviteToken)],
    ['a new game', () => post('/v1/games', {})],
    ['a fork', () => post(`${games.running.path}/forks`, {})],
    ['an import', () => post('/v1/imports', exported)],
    ['a new token', () => post(`${games.table.path}/tokens`, { role: 'watch' }, games.table.hostToken)],
    ['a new member', () => post(`${club.path}/members`, { name: 'Cai' }, club.token)],
    ['a new club token', () => post(`${club.path}/tokens`, {}, club.token)],
    [
      'forgetting',
      () => send(url, { method: 'DELETE', path: club.member, headers: { authorization: `Bearer ${club.token}` } }),
    ],
    ['a new club', () => post('/v1/clubs', { name: 'Pokalen' })],
    ['a new edition', () => post('/v1/editions', { ...exported.edition, name: { en: 'Other', da: 'Anden' } })],
    [
      'a purge',
      () =>
        send(url, {
          method: 'DELETE',
          path: `/v1/admin/games/${games.table.id}`,
          headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
        }),
    ],
    ['a rebuild', () => post('/v1/admin/rebuild', {}, ADMIN_TOKEN)],
  ])('fails at %s, and changes nothing', async (_what, request) => {
    expect((await request()).status).toBe(500);
    expect(await contents()).toEqual(migrated);
  });

  it('cannot move a game that falls due', async () => {
    const due = (time: string) => client.query(`UPDATE games SET due_at = ${time} WHERE id = $1`, [botGame]);
    const logged = instance.stdout.length;
    await due('now()');
    await eventually(async () => /A due command failed/.test(instance.stdout.slice(logged)));
    await due('NULL');
    expect(await contents()).toEqual(migrated);
  });

  it('cannot hide an outage with its heartbeat', async () => {
    const logged = instance.stdout.length;
    await client.query(`UPDATE heartbeat SET at = '2020-01-01'`);
    await eventually(async () => instance.stdout.slice(logged).includes('The heartbeat failed'));
    expect((await client.query(`SELECT FROM heartbeat WHERE at = '2020-01-01'`)).rowCount).toBe(1);
    await client.query('UPDATE heartbeat SET at = now()');
    migrated = await contents();
  });

  it('does not start again, and cannot purge', async () => {
    for (const args of [['serve'], ['purge', games.table.id]]) {
      const refusal = { status: 1, stderr: expect.stringContaining('unknown migration') };
      expect(await released(args).ended).toMatchObject(refusal);
    }
    expect(await contents()).toEqual(migrated);
  });

  it('leaves games that the current build audits and plays on', async () => {
    const api = await new Api().start(database);
    try {
      const { path, hostToken: token } = games.table;
      expectStatus(await api.post(`${path}/commands`, { type: 'undo' }, { token }), 200);
      const { checks } = (await api.get(`${path}/audit`)).body;
      expect(checks.map(({ status }) => status)).not.toContain('failed');
    } finally {
      await api.service.stop();
    }
  });

  it('is gone back to by the backup from before the migration, and refuses a later one', async () => {
    const empty = await aServerDatabase();
    const restore = (file: string) => released(['restore', join(folder, file)], empty.env).ended;
    try {
      await runFinans(['backup', join(folder, 'after.backup')], database.env);
      expect(await restore('after.backup')).toMatchObject({ status: 1, stderr: expect.stringContaining('format') });
      expect(await restore('before.backup')).toMatchObject({ status: 0 });
    } finally {
      await empty.drop();
    }
  });
});
