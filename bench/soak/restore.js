// A move to a new database by backup and restore. The instances are killed first, so nothing acknowledged may be lost.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startPostgres } from '../../scripts/private-postgres.js';
import { CLI } from '../harness/product.js';
import { CARELESS } from './cluster.js';
import { ask } from './standby.js';

/** Of each game: its version, and those at which a `your-turn` is not yet in the feed. A restore drops those. */
const GAMES = `
  SELECT json_object_agg(id, json_build_object('version', version, 'dropped', ARRAY(
    SELECT version FROM outbox WHERE game_id = id AND data->>'type' = 'your-turn'
  ))) AS answer FROM games`;

export function runFinans(args, env) {
  return promisify(execFile)(process.execPath, [CLI, ...args], { env, maxBuffer: Infinity });
}

export async function restoreElsewhere({ cluster, caller: { record } }) {
  const { nodes, postgres: old, machine } = cluster;
  for (const node of nodes) node.postgres = null;
  await Promise.all(nodes.map(({ instance }) => instance.kill()));
  // A statement that is still under way ends before the backup begins.
  await old.stop();
  await old.start();
  record.restores.push(await ask(old, GAMES));

  const folder = mkdtempSync(join(tmpdir(), 'finans-soak-'));
  const file = join(folder, 'backup');
  try {
    await runFinans(['backup', file], { DATABASE_URL: old.url });
    cluster.postgres = await startPostgres(CARELESS, machine.env);
    await old.remove();
    await runFinans(['restore', file], { DATABASE_URL: cluster.postgres.url });
  } finally {
    rmSync(folder, { recursive: true });
  }
  for (const node of nodes) node.postgres = cluster.postgres;
  // PgBouncer refuses for a while after it has found no server.
  for (const { instance } of nodes) instance.supervised = true;
  await Promise.all(nodes.map(({ instance }) => instance.start()));
  for (const { instance } of nodes) instance.supervised = false;
}
