import pg from 'pg';
import { startStandby } from '../../scripts/private-postgres.js';
import { PATIENCE_MS, until } from './caller.js';
import { Wire } from './wire.js';

export async function ask({ url }, sql, values) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  const { rows } = await client.query(sql, values).finally(() => client.end());
  return rows[0]?.answer;
}

/** A streaming standby of the cluster's PostgreSQL. */
export async function aStandbyOf({ postgres: primary, machine }, atEnd) {
  let lagging = false;
  const wire = await Wire.to(() => !lagging && primary.isRunning() && primary.port);
  atEnd(() => wire.close());
  const standby = await startStandby(wire.port, machine?.env);
  atEnd(() => standby.remove());

  async function catchUp() {
    const place = await ask(primary, 'SELECT pg_current_wal_flush_lsn() AS answer');
    const hasIt = () => ask(standby, 'SELECT pg_last_wal_replay_lsn() >= $1 AS answer', [place]);
    if (!(await until(hasIt, PATIENCE_MS))) throw new Error('The standby does not follow');
  }

  return {
    standby,
    /** Waits until it has all that is committed, and lets it receive no more. */
    async lag() {
      await catchUp();
      lagging = true;
      wire.cutAll();
    },
    /** From then on it has each commit before that is acknowledged. */
    async synchronise() {
      await ask(primary, "ALTER SYSTEM SET synchronous_standby_names = '*'");
      await ask(primary, 'SELECT pg_reload_conf()');
      const isAwaited = () => ask(primary, "SELECT sync_state = 'sync' AS answer FROM pg_stat_replication");
      if (!(await until(isAwaited, PATIENCE_MS))) throw new Error('The standby is not synchronous');
      // Commits begin to wait only when the checkpointer has read the setting, which it does before a checkpoint.
      await ask(primary, 'CHECKPOINT');
      await catchUp();
    },
  };
}
