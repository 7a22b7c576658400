import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type pg from 'pg';
import { packagePath } from '../package-root.js';
import { StartupError } from '../startup-error.js';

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

/** Applies the migrations that the database lacks, all or none. After a failure the client must be closed. */
export async function migrate(client: pg.Client): Promise<void> {
  await client.query('BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = public');
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_MIGRATE_LOCK]);
  await client.query(CREATE_HISTORY);
  for (const { name, checksum, sql } of await missingMigrations(client)) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  await client.query('COMMIT');
}

async function missingMigrations(client: pg.Client): Promise<Migration[]> {
  const shipped = shippedMigrations();
  const { rows: applied } = await client.query<Omit<Migration, 'sql'>>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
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
  return shipped.filter(({ name }) => !applied.some((migration) => migration.name === name));
}
