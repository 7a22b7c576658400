import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { connectionFor } from '../../../prisma.config.js';
import { startPostgres } from '../../../scripts/private-postgres.js';
import { packagePath } from '../../../src/config/package-root.js';
import { shippedMigrations } from '../../../src/database/migrate.js';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { later } from '../../support/clean-up.js';
import { aFolder, aLoggedService, anEmptyDatabase, query } from '../../support/hosts.js';
import { eventually } from '../../support/service.js';

// Prisma's install script fetches the engine. Where it could not, the command would try again over the network.
const ENGINES = packagePath('node_modules', '@prisma', 'engines');
const engine = readdirSync(ENGINES).find((name) => name.startsWith('schema-engine-'));

/** As the manual has it for an installed package. */
async function deploy(DATABASE_URL: string, more = {}, cwd = aFolder()): Promise<string> {
  for (const shipped of ['prisma', 'prisma.config.ts']) {
    cpSync(packagePath(shipped), join(cwd, 'node_modules', 'finans', shipped), { recursive: true });
  }
  const prisma = packagePath('node_modules', 'prisma', 'build', 'index.js');
  const args = [prisma, 'migrate', 'deploy', '--config', 'node_modules/finans/prisma.config.ts'];
  const env = { DATABASE_URL, PRISMA_SCHEMA_ENGINE_BINARY: join(ENGINES, engine!), CHECKPOINT_DISABLE: '1', ...more };
  return (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout;
}

(engine ? describeOnPostgres : describe.skip)('prisma migrate deploy, with the shipped configuration', () => {
  it('makes the tables in the named schema, and the service has nothing to add', async () => {
    const url = await anEmptyDatabase();
    const DATABASE_URL = `${url}?schema=spil`;
    await deploy(DATABASE_URL);
    const history = () => query(url, 'SELECT * FROM spil._prisma_migrations ORDER BY migration_name');
    const deployed = await history();
    expect(deployed).toMatchObject(
      shippedMigrations().map(({ name, checksum }) => ({ migration_name: name, checksum })),
    );

    const { id } = await aLobby(await aLoggedService({ DATABASE_URL }));
    expect([await query(url, 'SELECT id FROM spil.games'), await history()]).toEqual([[{ id }], deployed]);
  });

  it('has nothing to add where the service has made them', async () => {
    const DATABASE_URL = await anEmptyDatabase();
    await aLoggedService({ DATABASE_URL });
    expect(await deploy(DATABASE_URL)).toContain('No pending migrations');
  });

  it('connects with `verify-full` only over TLS, to the right name, and by the named authority', async () => {
    const server = await startPostgres({ fsync: 'off' });
    later(() => server.remove());
    const folder = aFolder();
    const inFolder = (name: string) => join(folder, name);
    for (const name of ['own', 'other']) {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
      execFileSync('openssl', `${request} -keyout ${name}.key -out ${name}.pem`.split(' '), {
        cwd: folder,
        stdio: 'ignore',
      });
    }
    writeFileSync(inFolder('both.pem'), ['other.pem', 'own.pem'].map((name) => readFileSync(inFolder(name))).join(''));
    const url = `${server.url}?sslmode=verify-full`;
    await expect(deploy(url)).rejects.toThrow('server does not support TLS');

    const { uid, gid } = statSync((await query(server.url, 'SHOW data_directory'))[0].data_directory);
    chownSync(inFolder('own.key'), uid, gid);
    chmodSync(folder, 0o755);
    const settings = { ssl_key_file: inFolder('own.key'), ssl_cert_file: inFolder('own.pem'), ssl: 'on' };
    for (const [name, value] of Object.entries(settings))
      await query(server.url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await query(server.url, 'SELECT pg_reload_conf()');
    await eventually(async () => (await query(server.url, 'SHOW ssl'))[0].ssl === 'on');

    const refused = 'certificate verify failed';
    await expect(deploy(url)).rejects.toThrow(refused);
    const systemTrustsOwn = { SSL_CERT_FILE: inFolder('own.pem') };
    await expect(deploy(`${url}&sslrootcert=other.pem`, systemTrustsOwn, folder)).rejects.toThrow(refused);
    const otherName = url.replace('127.0.0.1', 'localhost');
    await expect(deploy(`${otherName}&sslrootcert=own.pem`, {}, folder)).rejects.toThrow('hostname mismatch');
    expect(await deploy(`${url}&sslrootcert=both.pem`, {}, folder)).toContain('successfully applied');
  }, 180_000);
});

// Pure functions: nothing is connected to.
describe('the URL that Prisma gets', () => {
  const ADDRESS = 'postgresql://owner@db.invalid/finans';
  const FILE = packagePath('package.json');
  const queryFor = (env) => Object.fromEntries(new URL(connectionFor(env).url!).searchParams);
  const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'];
  afterEach(() => jest.restoreAllMocks());

  it.each([
    '',
    ...MODES.flatMap((mode) => [
      `sslmode=${mode}`,
      `sslmode=${mode}&sslrootcert=FILE`,
      `sslmode=${mode}&sslrootcert=FILE&uselibpqcompat=true`,
      ...(mode === 'verify-ca' ? [] : [`sslmode=${mode}&uselibpqcompat=true`]),
    ]),
    ...['true', '1', '0', 'no-verify'].map((value) => `ssl=${value}`),
    'sslrootcert=FILE',
    'sslcert=FILE&sslkey=FILE',
    'sslnegotiation=direct',
    'sslmode=disable&sslmode=verify-full',
    'sslmode=require&sslaccept=accept_invalid_certs',
  ])('demands what pg does of ?%s, under every PGSSLMODE', (parameters) => {
    const DATABASE_URL = `${ADDRESS}?${parameters.replaceAll('FILE', FILE)}`;
    jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
    for (const PGSSLMODE of ['', ...MODES]) {
      jest.replaceProperty(process, 'env', { PGSSLMODE });
      const { ssl } = new pg.Client({ connectionString: DATABASE_URL }) as any;
      const { sslmode, sslaccept } = queryFor({ DATABASE_URL, PGSSLMODE });
      expect([PGSSLMODE, sslmode === 'require', sslaccept === 'strict']).toEqual([
        PGSSLMODE,
        Boolean(ssl),
        Boolean(ssl) && ssl.rejectUnauthorized !== false,
      ]);
    }
  });

  it('does not pass off a client certificate as an authority', () => {
    const client = `${ADDRESS}?sslcert=/me.pem&sslkey=/me.key`;
    expect(queryFor({ DATABASE_URL: client }).sslcert).toBeUndefined();
    expect(queryFor({ DATABASE_URL: `${client}&sslrootcert=/ca.pem` }).sslcert).toBe('/ca.pem');
  });

  it('has the TLS of DIRECT_URL behind a pooler, and the schema of DATABASE_URL', () => {
    const env = { DATABASE_URL: `${ADDRESS}?pgbouncer=true&schema=spil`, DIRECT_URL: `${ADDRESS}?sslmode=verify-full` };
    expect(queryFor(env)).toEqual({ schema: 'spil', sslmode: 'require', sslaccept: 'strict' });
  });
});
