import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../../scripts/private-postgres.js';

/** A PgBouncer in transaction mode, before the PostgreSQL on this loopback port. Its `port` is new after each start. */
export function aPooler(serverPort, atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'finans-pgbouncer-'));
  const file = join(folder, 'pgbouncer.ini');
  chmodSync(folder, 0o755);
  let child, ended;
  const pooler = {
    async start() {
      const port = await freePort();
      const lines = [
        ...['[databases]', `postgres = host=127.0.0.1 port=${serverPort} user=postgres`, '[pgbouncer]'],
        ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
        // Fewer sessions than the instance has connections, so that they are shared.
        ...['pool_mode = transaction', 'default_pool_size = 6', 'server_login_retry = 1'],
      ];
      writeFileSync(file, `${lines.join('\n')}\n`);
      const args = [...(process.getuid() === 0 ? ['--user', 'nobody'] : []), file];
      const env = { PATH: `${process.env.PATH}:/usr/sbin` };
      child = spawn('pgbouncer', args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
      ended = once(child, 'close').catch(() => {});
      await new Promise((resolve, reject) => {
        createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve());
        ended.then(() => reject(new Error('PgBouncer did not start. On Debian: apt-get install pgbouncer')));
      });
      pooler.port = port;
    },
    async kill() {
      pooler.port = undefined;
      child?.kill('SIGKILL');
      await ended;
    },
  };
  atEnd(() => pooler.kill().then(() => rmSync(folder, { recursive: true })));
  return pooler;
}
