import pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import { causeWithAdvice } from './advice.js';
import { appliedMigrations, migrate } from './migrate.js';

const OLDEST_POSTGRES = 15;

/**
 * What a command may do to the database that it opens: make it if need be, only bring its tables up to date, or neither.
 * After `read` the tables may be those of an earlier release.
 */
export type Use = 'create' | 'update' | 'read';

export function noDatabase(where: string): StartupError {
  return new StartupError(`There is no Finans database in ${where}. Check DATABASE_URL or FINANS_DATA_DIR.`);
}

export function cannotUse(description: string, error: unknown): StartupError {
  return error instanceof StartupError
    ? error
    : new StartupError(`Cannot use ${description}: ${causeWithAdvice(error)}`);
}

/** Runs a step of the start-up on a connection of its own. Any failure becomes one line. */
export async function withClient<Result>(
  connection: pg.ClientConfig,
  description: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(connection).on('error', () => {});
    await client.connect();
    return await work(client);
  } catch (error) {
    throw cannotUse(description, error);
  } finally {
    await client?.end();
  }
}

export async function checkServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding`,
  );
  for (const { major, encoding } of rows) {
    if (major < OLDEST_POSTGRES) {
      throw new StartupError(`Finans needs PostgreSQL ${OLDEST_POSTGRES} or later, and this server is ${major}.`);
    }
    if (encoding !== 'UTF8') throw new StartupError(`Finans needs a database encoded in UTF8, not ${encoding}.`);
  }
}

export async function prepareTables(client: pg.Client, schema: string, use: Use, where: string): Promise<void> {
  if (use !== 'create' && (await appliedMigrations(client, schema)).length === 0) throw noDatabase(where);
  if (use !== 'read') await migrate(client, schema);
}
