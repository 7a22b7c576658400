import pg from 'pg';
import type { Config } from '../config.js';

/**
 * Every query of ours has an index. A prepared statement keeps its plan, and a scan that was cheapest while a table was
 * tiny would stay as the table grew, so the planner is left no such choice. Prisma's adapter takes times to be UTC.
 */
const SESSION_SETTINGS = `
  SET enable_seqscan = off;
  SET enable_bitmapscan = off;
  SET jit = off;
  SET search_path = public;
  SET timezone = 'UTC';
  SET datestyle = 'ISO';
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';`;

/** The server's own timeout should come first, since it tells us for certain that nothing was written. */
const CLIENT_GRACE_MS = 500;
/** How long a frozen instance can keep a game locked. */
const IDLE_TRANSACTION_MS = 60_000;
/** Replacing connections now and then frees the statements that they have prepared. */
const CONNECTION_LIFETIME_SECONDS = 1800;
const IDLE_CONNECTION_MS = 60_000;

export function serverPool(connection: pg.ClientConfig, { poolSize, databaseTimeoutMs }: Config): pg.Pool {
  return guardedPool({
    ...connection,
    max: poolSize,
    query_timeout: databaseTimeoutMs + CLIENT_GRACE_MS,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
    maxLifetimeSeconds: CONNECTION_LIFETIME_SECONDS,
    onConnect: (client) =>
      client.query(`${SESSION_SETTINGS}
        SET statement_timeout = ${databaseTimeoutMs};
        SET idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`),
  });
}

/** PGlite has one session, which outlives our connections: a new one finds what the last one prepared. */
export function embeddedPool(connection: pg.ClientConfig): pg.Pool {
  return guardedPool({
    ...connection,
    max: 1,
    idleTimeoutMillis: 0,
    onConnect: (client) => client.query(`${SESSION_SETTINGS} DEALLOCATE ALL`),
  });
}

function guardedPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(options);
  // An unheard error event ends the process. The pool drops the connection, and any query on it fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  // Prisma gives a connection back even when its ROLLBACK timed out. A write on it would be answered and never commit.
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I') void client.end();
  });
  return pool;
}
