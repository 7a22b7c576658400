import pg from 'pg';
import type { Database } from '../database/database.js';
import { basicSettings, setAll } from '../database/settings.js';

const SETTINGS = {
  enable_seqscan: 'on',
  synchronous_commit: 'on',
  statement_timeout: 0,
  idle_in_transaction_session_timeout: 0,
};

/**
 * A transaction on a connection of its own, free of the pool's time limits. Leave `database.prisma` alone meanwhile.
 * Backups do without Prisma's models, which have no cursors, would reword JSON, and fit no older release's tables.
 */
export async function inLongTransaction<Result>(
  database: Database,
  mode: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(database.connection).on('error', () => {});
  await client.connect();
  try {
    await client.query(`BEGIN ${mode}; ${setAll('LOCAL', { ...basicSettings(database.schema), ...SETTINGS })}`);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    // The embedded database's one session outlives the connection.
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  } finally {
    await client.end();
  }
}
