import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { loadConfig } from '../../src/config/config.js';
import { openDatabase } from '../../src/database/database.js';
import { shippedMigrations } from '../../src/database/migrate.js';
import { packagePath } from '../../src/config/package-root.js';
import { putInPlace } from './put-in-place.js';

const serverUrl = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  env: { DATABASE_URL?: string; FINANS_DATA_DIR?: string };
  drop(): Promise<void>;
}

/** A database with no games: on the server in TEST_DATABASE_URL if that is set, and embedded if not. */
export function aDatabase(): Promise<TestDatabase> {
  return serverUrl ? aServerDatabase(serverUrl) : anEmbeddedDatabase();
}

export async function aServerDatabase(server = serverUrl!, options = ''): Promise<TestDatabase> {
  const name = `finans_test_${randomUUID().replaceAll('-', '')}`;
  await runSql(server, `CREATE DATABASE ${name} ${options}`);
  const url = new URL(server);
  url.pathname = name;
  return { env: { DATABASE_URL: url.href }, drop: () => runSql(server, `DROP DATABASE ${name} WITH (FORCE)`) };
}

export async function anEmbeddedDatabase(): Promise<TestDatabase> {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  cpSync(await template(), folder, { recursive: true });
  return { env: { FINANS_DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true, force: true }) };
}

export async function runSql(connectionString: string, sql: string): Promise<void> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** A migrated data directory, kept between runs, since copying one is much quicker than making one. */
async function template(): Promise<string> {
  const pglite = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).dependencies['@electric-sql/pglite'];
  const version = createHash('sha256')
    .update(JSON.stringify([pglite, shippedMigrations()]))
    .digest('hex');
  const folder = packagePath('.tmp', `database-${version.slice(0, 12)}`);
  if (existsSync(folder)) return folder;

  mkdirSync(packagePath('.tmp'), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  await (await openDatabase(loadConfig({ FINANS_DATA_DIR: draft }))).close();
  putInPlace(draft, folder);
  return folder;
}
