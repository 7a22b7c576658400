import pg from 'pg';
import type { Config } from '../config/config.js';
import { keepToTransactions } from './pooler.js';
import { basicSettings, setAll, type Settings } from './settings.js';

/**
 * Every query of ours has an index. A prepared statement keeps its plan, and a scan that was cheapest while a table was
 * tiny would stay as the table grew, so the planner is left no such choice.
 */
const POOL_SETTINGS: Settings = {
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  jit: 'off',
  default_transaction_isolation: `'read committed'`,
};

/** The server's own timeout should come first, since it tells us for certain that nothing was written. */
const CLIENT_GRACE_MS = 500;
/** How long a frozen instance can keep a game locked. */
const IDLE_TRANSACTION_MS = 60_000;
/** Replacing connections now and then frees the statements that they have prepared. */
const CONNECTION_LIFETIME_SECONDS = 1800;
const IDLE_CONNECTION_MS = 60_000;

type ErrorListener = (error: unknown) => void;

/** A commit must wait for the disk. A server that asks for more, such as a standby's word, keeps its own setting. */
async function durability(client: pg.ClientBase): Promise<Settings> {
  const { rows } = await client.query<{ synchronous_commit: string }>('SHOW synchronous_commit');
  return rows[0]?.synchronous_commit === 'off' ? { synchronous_commit: 'on' } : {};
}

export function serverPool(
  connection: pg.ClientConfig,
  schema: string,
  { poolSize, databaseTimeoutMs, pgbouncer }: Config,
  onError: ErrorListener,
): pg.Pool {
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    const settings = {
      ...basicSettings(schema),
      ...POOL_SETTINGS,
      ...(await durability(client)),
      statement_timeout: databaseTimeoutMs,
      idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    };
    if (pgbouncer) keepToTransactions(client, settings, databaseTimeoutMs);
    else await client.query(setAll('SESSION', settings));
  };
  return guardedPool(onError, {
    ...connection,
    max: poolSize,
    query_timeout: databaseTimeoutMs + CLIENT_GRACE_MS,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
    maxLifetimeSeconds: CONNECTION_LIFETIME_SECONDS,
    onConnect,
  });
}

/** PGlite has one session, which outlives our connections: a new one finds what the last one prepared. */
export function embeddedPool(connection: pg.ClientConfig, schema: string, onError: ErrorListener): pg.Pool {
  const settings = { ...basicSettings(schema), ...POOL_SETTINGS, synchronous_commit: 'on' };
  return guardedPool(onError, {
    ...connection,
    max: 1,
    idleTimeoutMillis: 0,
    onConnect: (client) => client.query(`${setAll('SESSION', settings)}; DEALLOCATE ALL`),
  });
}

function guardedPool(onError: ErrorListener, options: pg.PoolConfig): pg.Pool {
  /** Every failure passes here, whoever sent the statement and whatever they do about it. */
  class WatchedClient extends pg.Client {
    constructor(config?: pg.ClientConfig) {
      super(config);
      this.connection.on('errorMessage', onError).on('error', onError);
      // An unheard error event ends the process. The pool drops the connection, and any query on it fails by itself.
      this.on('error', () => {});
    }
  }
  const pool = new pg.Pool({ ...options, Client: WatchedClient });
  pool.on('error', () => {});
  // Prisma gives a connection back even when its ROLLBACK timed out. A write on it would be answered and never commit.
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I') void client.end();
  });
  return pool;
}
