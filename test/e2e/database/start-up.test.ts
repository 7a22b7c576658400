import { freePort } from '../../../scripts/private-postgres.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { shippedMigrations } from '../../../src/database/migrate.js';
import { StartupError } from '../../../src/config/startup-error.js';
import { aServerDatabase, describeOnPostgres, runSql } from '../../support/database.js';

const open = (env) => openDatabase(loadConfig(env));

async function refusal(env) {
  const error = await open(env).catch((error) => error);
  expect(error).toBeInstanceOf(StartupError);
  return error.message;
}

it('says in one line, without the password, that the server cannot be reached', async () => {
  const port = await freePort();
  expect(await refusal({ DATABASE_URL: `postgresql://finans:hunter2@127.0.0.1:${port}/finans` })).toBe(
    `Cannot use the database in DATABASE_URL: connect ECONNREFUSED 127.0.0.1:${port}`,
  );
});

describeOnPostgres('on a server', () => {
  let fresh;
  afterEach(() => fresh.drop());

  it('migrates once when several instances start together', async () => {
    fresh = await aServerDatabase();
    const instances = await Promise.all([1, 2, 3].map(() => open(fresh.env)));
    const applied = await instances[0].prisma
      .$queryRaw`SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1`;
    await Promise.all(instances.map((instance) => instance.close()));
    expect(applied).toEqual(shippedMigrations().map(({ name, checksum }) => ({ name, checksum })));
  });

  it.each([
    ["migration_name = '9999_later'", 'unknown migration 9999_later'],
    ["checksum = 'other'", 'another text of the migration'],
  ])('refuses a database whose history has %s', async (change, message) => {
    fresh = await aServerDatabase();
    await (await open(fresh.env)).close();
    await runSql(fresh.env.DATABASE_URL, `UPDATE _prisma_migrations SET ${change}`);
    expect(await refusal(fresh.env)).toContain(message);
  });

  it('refuses a database that cannot hold every name', async () => {
    fresh = await aServerDatabase(undefined, "TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'");
    expect(await refusal(fresh.env)).toBe('Finans needs a database encoded in UTF8, not LATIN1.');
  });

  it('works in UTC and waits for the disk, whatever the server prefers', async () => {
    fresh = await aServerDatabase();
    const options = encodeURIComponent('-c timezone=Europe/Copenhagen -c synchronous_commit=off');
    const { prisma, close } = await open({ DATABASE_URL: `${fresh.env.DATABASE_URL}?options=${options}` });
    const rows =
      await prisma.$queryRaw`SELECT '2026-07-01T12:00Z'::timestamptz AS noon, current_setting('synchronous_commit') AS sync`;
    await close();
    expect(rows).toEqual([{ noon: new Date('2026-07-01T12:00Z'), sync: 'on' }]);
  });
});
