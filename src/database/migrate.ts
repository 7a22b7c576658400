import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { packagePath } from '../config/package-root.js';
import { StartupError } from '../config/startup-error.js';
import { causeOf, sqlState } from './errors.js';
import { basicSettings, setAll } from './settings.js';

/** The lock and the table are those of `prisma migrate deploy`, so either of us can follow the other. */
const PRISMA_MIGRATE_LOCK = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id                  varchar(36) PRIMARY KEY,
    checksum            varchar(64) NOT NULL,
    finished_at         timestamptz,
    migration_name      varchar(255) NOT NULL,
    logs                text,
    rolled_back_at      timestamptz,
    started_at          timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const NO_PRIVILEGE = '42501';

/** The comment on a `games` table that was made by a release that honours `?schema=`. */
export const MADE_WHERE_ASKED = 'Made by Finans in the schema that DATABASE_URL named';

interface Migration {
  readonly name: string;
  readonly checksum: string;
  readonly sql: string;
}

export function shippedMigrations(): Migration[] {
  return readdirSync(packagePath('prisma', 'migrations'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(packagePath('prisma', 'migrations', name, 'migration.sql'), 'utf8').replaceAll(
        '\r\n',
        '\n',
      );
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** Applies the migrations that the schema lacks, all or none. After a failure the client must be closed. */
export async function migrate(client: pg.Client, schema: string): Promise<void> {
  // Even CREATE ... IF NOT EXISTS needs the privilege, so a schema that is up to date is only read.
  const [missing] = missingFrom(await appliedMigrations(client, schema));
  if (missing === undefined) return;
  try {
    await applyMissing(client, schema);
  } catch (error) {
    if (sqlState(error) !== NO_PRIVILEGE) throw error;
    throw new StartupError(
      `The database needs the migration ${missing.name}, which this role may not apply (${causeOf(error)}). ` +
        'Start Finans once, or run prisma migrate deploy, as a role that owns the tables and has CREATE on their schema.',
    );
  }
}

async function applyMissing(client: pg.Client, schema: string): Promise<void> {
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${setAll('LOCAL', basicSettings(schema))}`);
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_MIGRATE_LOCK]);
  const { rowCount: exists } = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
  if (!exists) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(CREATE_HISTORY);
  const applied = await appliedMigrations(client, schema);
  for (const { name, checksum, sql } of missingFrom(applied)) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  if (applied.length === 0) await client.query(`COMMENT ON TABLE games IS '${MADE_WHERE_ASKED}'`);
  await client.query('COMMIT');
}

function missingFrom(applied: readonly string[]): Migration[] {
  return shippedMigrations().filter(({ name }) => !applied.includes(name));
}

/** Whether we may read the table, or undefined if there is none. It needs no privilege itself. */
export async function isReadable(client: pg.Client, schema: string, table: string): Promise<boolean | undefined> {
  const { rows } = await client.query<{ readable: boolean }>(
    `SELECT has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT') AS readable
     FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = $1 AND relname = $2`,
    [schema, table],
  );
  return rows[0]?.readable;
}

/** Their names. Throws if one of them is not ours. */
export async function appliedMigrations(client: pg.Client, schema: string): Promise<string[]> {
  if ((await isReadable(client, schema, '_prisma_migrations')) === undefined) return [];
  const shipped = shippedMigrations();
  const { rows: applied } = await client.query<Omit<Migration, 'sql'>>(
    `SELECT migration_name AS name, checksum FROM ${pg.escapeIdentifier(schema)}._prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
  );
  for (const { name, checksum } of applied) {
    const ours = shipped.find((migration) => migration.name === name);
    if (ours === undefined) {
      throw new StartupError(
        `The database has the unknown migration ${name}: upgrade Finans, or use another database.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new StartupError(`The database was made with another text of the migration ${name}: use another database.`);
    }
  }
  return applied.map(({ name }) => name);
}
