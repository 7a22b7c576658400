import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startPostgres } from '../../../scripts/private-postgres.js';
import { backUp } from '../../../src/backup/back-up.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { aServerDatabase, describeOnPostgres } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { eventually } from '../../support/service.js';
import { later } from '../../support/clean-up.js';
import { aFolder, aLoggedService, query } from '../../support/hosts.js';

const open = (DATABASE_URL, use?) => openDatabase(loadConfig({ DATABASE_URL }), { use });
const readiness = async (api) => (await api.get('/health/ready')).status;
const errorsOf = (api) => api.log.filter(({ level }) => level === 'error');

describeOnPostgres('a PostgreSQL as it is hosted', () => {
  let server, url;
  beforeAll(async () => (server = await startPostgres({ fsync: 'off' })));
  afterAll(() => server.remove());
  beforeEach(async () => (url = (await aServerDatabase(server.url)).env.DATABASE_URL));

  async function reconfigure(name, value) {
    await query(server.url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await query(server.url, 'SELECT pg_reload_conf()');
    await eventually(async () => (await query(server.url, `SHOW ${name}`))[0][name] === value);
  }

  /** The URL for a new role that has these privileges on our tables, and no others. */
  async function asRole(privileges) {
    const role = `role_${randomUUID().slice(0, 8)}`;
    await query(url, `CREATE ROLE ${role} LOGIN; GRANT ${privileges} ON ALL TABLES IN SCHEMA public TO ${role}`);
    return url.replace('postgres@', `${role}@`);
  }

  async function gamesBackedUp(from) {
    const database = await open(from, 'read');
    return (await backUp(database, join(aFolder(), 'backup')).finally(database.close)).games;
  }

  it('is not ready while it is read-only, logs that once, and can still be read and backed up', async () => {
    const api = await aLoggedService({ DATABASE_URL: url });
    const { id } = await aLobby(api);
    await reconfigure('default_transaction_read_only', 'on');
    later(() => reconfigure('default_transaction_read_only', 'off'));
    for (let tries = 0; tries < 3; tries++) {
      expect([await readiness(api), (await api.post('/v1/games', {})).status]).toEqual([503, 503]);
    }
    expect(errorsOf(api)).toMatchObject([{ msg: expect.stringContaining('read-only'), err: { sqlState: '25006' } }]);
    expect((await api.get(`/v1/games/${id}`)).status).toBe(200);
    expect(await gamesBackedUp(url)).toBe(1);
    await expect(open(url)).rejects.toThrow('The database is read-only');

    await reconfigure('default_transaction_read_only', 'off');
    expect(await readiness(api)).toBe(200);
  });

  it('is not ready from a write that found the disk full until there is room, and logs that once', async () => {
    const api = await aLoggedService({ DATABASE_URL: url });
    const editions = await api.prisma.edition.count();
    // A test cannot count on a file system of its own to fill, so triggers give the server's answer to that.
    await query(
      url,
      `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER no_room BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION no_room();
       CREATE TRIGGER no_room BEFORE INSERT ON editions FOR EACH ROW EXECUTE FUNCTION no_room()`,
    );
    for (let tries = 0; tries < 3; tries++) {
      expect([(await api.post('/v1/games', {})).status, await readiness(api)]).toEqual([503, 503]);
    }
    expect(errorsOf(api)).toMatchObject([{ msg: expect.stringContaining('is full'), err: { sqlState: '53100' } }]);

    await query(url, 'DROP FUNCTION no_room CASCADE');
    expect(await readiness(api)).toBe(200);
    expect(await api.prisma.edition.count()).toBe(editions);
  });

  it('needs CREATE only to migrate, and only SELECT to back up', async () => {
    await expect(open(await asRole('SELECT'))).rejects.toThrow(
      /^The database needs the migration 0001_initial.*CREATE/,
    );
    await (await open(url)).close();
    const api = await aLoggedService({ DATABASE_URL: await asRole('SELECT, INSERT, UPDATE, DELETE') });
    await aLobby(api);
    expect(await readiness(api)).toBe(200);

    const reader = await asRole('SELECT');
    expect(await gamesBackedUp(reader)).toBe(1);
    await expect(open(reader)).rejects.toThrow('The role lacks a privilege');
  });

  it('says what to do about a self-signed certificate, and each cure works', async () => {
    const folder = aFolder();
    const [key, certificate] = [join(folder, 'key'), join(folder, 'certificate')];
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.example'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const { uid, gid } = statSync((await query(url, 'SHOW data_directory'))[0].data_directory);
    chownSync(key, uid, gid);
    chmodSync(folder, 0o755);
    await reconfigure('ssl_key_file', key);
    await reconfigure('ssl_cert_file', certificate);
    await reconfigure('ssl', 'on');

    await expect(open(`${url}?sslmode=require`)).rejects.toThrow(/self-signed.*sslrootcert=FILE.*sslmode=no-verify/);
    await expect(open(`${url}?sslmode=verify-full&sslrootcert=${certificate}`)).rejects.toThrow('sslmode=verify-ca');
    for (const cure of ['sslmode=no-verify', `sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${certificate}`]) {
      const { prisma, close } = await open(`${url}?${cure}`);
      later(close);
      expect(await prisma.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`).toEqual([{ ssl: true }]);
    }
  });
});
