// A PostgreSQL server of our own, in a temporary folder on a free loopback port, for tests and benchmarks.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const PROGRAMS = ['initdb', 'pg_ctl', 'pg_basebackup'];

/** The folder with these programs: on the PATH, or where Debian keeps its newest version. */
function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((major) => join(DEBIAN_VERSIONS, major, 'bin')),
  ];
  return folders.find((folder) => PROGRAMS.every((name) => existsSync(join(folder, name))));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root, so root runs it as the user `postgres`. */
async function serverUser() {
  if (process.getuid() !== 0) return {};
  const id = async (flag) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Starts a server with PostgreSQL's default durability. `settings` go into its postgresql.conf, and `env` into its environment. */
export function startPostgres(settings = {}, env = {}) {
  return startServer(
    ['initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale'],
    settings,
    env,
  );
}

/** Starts a copy of the private server on this loopback port, which follows it by streaming until `promote`. */
export function startStandby(primaryPort, env = {}) {
  if (!Number.isInteger(primaryPort)) throw new Error('A standby needs the port of a server of ours.');
  const primary = ['--host=127.0.0.1', `--port=${primaryPort}`, '--username=postgres'];
  return startServer(['pg_basebackup', ...primary, '--write-recovery-conf', '--checkpoint=fast'], {}, env);
}

/** `makeData` is the program that fills the data directory, with its arguments. */
async function startServer(makeData, settings, env) {
  const binaries = findPostgres();
  if (!binaries) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const user = await serverUser();
  const folder = mkdtempSync(join(tmpdir(), 'finans-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const options = { ...user, cwd: folder, env: { ...process.env, ...env } };
  const tool = (name, ...args) => run(join(binaries, name), ['--pgdata', data, ...args], options);
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  const giveUp = (error) => {
    removeFolder();
    throw error;
  };

  await tool(...makeData, '--no-sync').catch(giveUp);
  const port = await freePort();
  const conf = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 200, ...settings };
  const lines = Object.entries(conf).map(([name, value]) => `${name} = '${value}'\n`);
  appendFileSync(join(data, 'postgresql.conf'), lines.join(''));

  const pidFile = join(data, 'postmaster.pid');
  const server = {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    port,
    /** The process id of the server, whose children serve the connections. */
    pid: () => Number.parseInt(readFileSync(pidFile, 'utf8')),
    isRunning: () => existsSync(pidFile),
    /** Starts it again, on the same port and data, after `stop` or `crash`. */
    start: () => tool('pg_ctl', 'start', '--wait', '--log', join(folder, 'log')),
    stop: () => tool('pg_ctl', 'stop', '--wait', '--mode=fast'),
    /** Ends every server process at once with no checkpoint, so that the next start must recover from the log. */
    crash: () => tool('pg_ctl', 'stop', '--wait', '--mode=immediate'),
    promote: () => tool('pg_ctl', 'promote', '--wait'),
    async remove() {
      if (server.isRunning()) await server.crash();
      removeFolder();
    },
  };
  await server.start().catch(giveUp);
  return server;
}
