import { randomInt } from 'node:crypto';
import pg from 'pg';
import type { Config } from '../config/config.js';
import { StartupError } from '../config/startup-error.js';
import { POOLER_ADVICE } from './advice.js';
import { sharesSessions } from './pooler.js';
import { checkServer, prepareTables, withClient, type Use } from './prepare.js';
import { checkSchema } from './schema.js';

export const IN_DATABASE_URL = 'the database in DATABASE_URL';

export interface PreparedServer {
  readonly pooled: pg.ClientConfig;
  /** The same as `pooled`, unless DIRECT_URL gives a way round PgBouncer. */
  readonly direct: pg.ClientConfig;
  readonly schema: string;
}

/** Checks the PostgreSQL server and the ways to it, and finds or makes our tables. */
export function prepareServer(databaseUrl: string, config: Config, use: Use): Promise<PreparedServer> {
  const connectionTo = (connectionString: string): pg.ClientConfig => ({
    connectionString,
    application_name: 'finans',
    connectionTimeoutMillis: config.databaseTimeoutMs,
    keepAlive: true,
  });
  const pooled = connectionTo(databaseUrl);
  const direct = config.directUrl === null ? pooled : connectionTo(config.directUrl);

  async function prepare(client: pg.Client): Promise<PreparedServer> {
    const { schema } = config;
    await checkSchema(client, schema);
    await prepareTables(client, schema, use, `the schema ${pg.escapeIdentifier(schema)} of ${IN_DATABASE_URL}`);
    return { pooled, direct, schema };
  }

  return withClient(pooled, IN_DATABASE_URL, async (client) => {
    await checkServer(client);
    // Reading is one transaction, which any pooler can serve.
    if (use !== 'read' && !config.pgbouncer && (await sharesSessions(client, pooled))) {
      throw new StartupError(POOLER_ADVICE);
    }
    if (direct === pooled) return prepare(client);
    return withClient(direct, 'the database in DIRECT_URL', async (directClient) => {
      if (await sharesSessions(directClient, direct)) {
        throw new StartupError(
          'DIRECT_URL leads to a pooler in transaction mode: name PostgreSQL itself, or unset it.',
        );
      }
      if (!(await isSameDatabase(directClient, client))) {
        throw new StartupError('DIRECT_URL and DATABASE_URL lead to different databases.');
      }
      return prepare(directClient);
    });
  });
}

/** Names prove nothing behind a pooler, but an advisory lock is seen only in its own database. */
async function isSameDatabase(one: pg.Client, other: pg.Client): Promise<boolean> {
  const key = randomInt(2 ** 47);
  await one.query(`BEGIN; SELECT pg_advisory_xact_lock(${key})`);
  const { rowCount } = await other.query(`SELECT WHERE pg_try_advisory_xact_lock(${key})`);
  await one.query('COMMIT');
  return rowCount === 0;
}
