import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../../scripts/private-postgres.js';
import { loadConfig } from '../../src/config/config.js';
import { shippedMigrations } from '../../src/database/migrate.js';
import { createLogger } from '../../src/observability/logger.js';
import { startService } from '../../src/service.js';
import { later } from './clean-up.js';
import { aServerDatabase } from './database.js';
import { Api, eventually, NO_OUTAGES } from './service.js';

export function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  later(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The URL of a database with nothing in it. */
export async function anEmptyDatabase() {
  const { env, drop } = await aServerDatabase();
  later(drop);
  return env.DATABASE_URL;
}

/** The rows of the last statement. */
export async function query(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return [await client.query(sql).finally(() => client.end())].flat().at(-1).rows;
}

/** The tables as release 0.1.0 left them in a schema, with one game's head. */
export async function asTheReleaseLeftIt(url, schema = 'public') {
  const [{ name, checksum, sql }] = shippedMigrations();
  await query(
    url,
    `CREATE SCHEMA IF NOT EXISTS ${schema}; SET search_path = ${schema}; ${sql};
     CREATE TABLE _prisma_migrations (id text, checksum text, finished_at timestamptz, migration_name text,
       rolled_back_at timestamptz, applied_steps_count integer);
     INSERT INTO _prisma_migrations VALUES ('1', '${checksum}', now(), '${name}', NULL, 1);
     INSERT INTO games VALUES (gen_random_uuid(), 0)`,
  );
}

/** A service in this process, with its warnings and errors in `log`. */
export async function aLoggedService(env) {
  const api = Object.assign(new Api(), { log: [] });
  const config = loadConfig({ PORT: '0', FINANS_LOG_LEVEL: 'warn', FINANS_RATE_LIMIT: 'off', ...NO_OUTAGES, ...env });
  api.service = await startService(config, createLogger(config, { write: (line) => api.log.push(JSON.parse(line)) }));
  later(api.service.stop);
  return api;
}

/** Starts one of Debian's servers on a free loopback port. `configure` gives the text of its file. */
export async function aDaemon(program, args, configure) {
  const [folder, port] = [aFolder(), await freePort()];
  const file = join(folder, 'conf');
  chmodSync(folder, 0o755);
  writeFileSync(file, configure(port, folder));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, [...args, file], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  later(() => child.kill('SIGTERM') && ended);
  await eventually(
    async () => {
      if (child.exitCode !== null) throw new Error(`${program} did not start: ${said}`);
      const socket = connect(port, '127.0.0.1');
      return once(socket, 'connect').then(
        () => socket.destroy(),
        () => false,
      );
    },
    { what: () => `${program} to listen on port ${port}. It has said: ${said}` },
  );
  return port;
}
