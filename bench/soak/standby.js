import pg from 'pg';
import { startStandby } from '../../scripts/private-postgres.js';
import { PATIENCE_MS, until } from './caller.js';
import { Wire } from './wire.js';

async function ask({ url }, sql, values) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(sql, values).finally(() => client.end());
  return rows[0].answer;
}

/** A streaming standby of `primary`. `lag` waits until it has all that is committed, and lets it receive no more. */
export async function aStandbyOf(primary, atEnd) {
  let lagging = false;
  const wire = await Wire.to(() => !lagging && primary.port);
  atEnd(() => wire.close());
  const standby = await startStandby(wire.port);
  atEnd(() => standby.remove());

  async function lag() {
    const place = await ask(primary, 'SELECT pg_current_wal_flush_lsn() AS answer');
    const hasIt = () => ask(standby, 'SELECT pg_last_wal_replay_lsn() >= $1 AS answer', [place]);
    if (!(await until(hasIt, PATIENCE_MS))) throw new Error('The standby does not follow');
    lagging = true;
    wire.cutAll();
  }
  return { standby, lag };
}
