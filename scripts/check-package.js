// Installs the package in an empty folder, and plays a game on `npx finans serve` there.
//   node scripts/check-package.js                  the tarball of the build in dist/
//   node scripts/check-package.js git+file://PATH  anything else that npm can install
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const PATIENCE_MS = 180_000;
const ENGINE_USER = `import { newGame } from 'finans/engine';
  console.log(newGame({ players: ['Åse', 'Bo'] }).apply({ type: 'roll' }).awaiting.kind);`;
const root = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'finans-package-'));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(FINANS_|DATABASE_URL$|HOST$)/.test(name)),
);

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function pack() {
  const output = run(root, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder);
  return join(folder, output.split('\n').at(-1));
}

/** What the README and the manual send the reader to. */
function checkFiles() {
  const within = (name) => readdirSync(join(root, name), { recursive: true }).map((file) => join(name, file));
  const wanted = ['prisma.config.ts', ...within('docs'), ...within('docker')];
  const missing = wanted.filter((file) => !existsSync(join(folder, 'node_modules', 'finans', file)));
  assert.deepEqual(missing, [], `Not shipped: ${missing.join(', ')}`);
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /listening at (http:[^"]+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The service did not start');
}

async function playGame(url) {
  async function call(path, token, body) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const answer = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    assert(answer.ok, `${path} answered ${answer.status}`);
    return answer.json();
  }

  const { game, hostToken } = await call('/v1/games', null, { end: { rounds: 5 } });
  const path = `/v1/games/${game.id}`;
  const { token } = await call(`${path}/players`, hostToken, { name: 'Åse' });
  await call(`${path}/players`, hostToken, { name: 'Bot', bot: 'investor' });
  await call(`${path}/commands`, hostToken, { type: 'start' });
  for (let now = await call(path); now.status === 'playing'; now = await call(path)) {
    if (now.awaiting.seat !== 1) await call(`${path}/events?after=${now.version}&wait=30`);
    else await call(`${path}/commands`, token, (await call(`${path}/actions`, token)).actions[0].command);
  }
  assert.equal((await call(path)).status, 'finished');
  assert.equal((await call(`${path}/standings`)).items.length, 2);
  assert.equal((await call(`${path}/audit`)).ok, true);
}

async function checkService() {
  // In a process group of its own, since npx does not pass a signal on to the service.
  const options = { cwd: folder, env: { ...env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'], detached: true };
  const server = spawn('npx', ['--no', 'finans', 'serve'], options);
  const closed = once(server, 'close');
  const watchdog = setTimeout(() => process.kill(-server.pid, 'SIGKILL'), PATIENCE_MS);
  try {
    const url = await addressOf(server);
    server.stdout.resume();
    await playGame(url);
    for (const path of ['/', '/docs', '/openapi.yaml']) assert.equal((await fetch(url + path)).status, 200, path);
  } finally {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, 'SIGTERM');
    await closed;
    clearTimeout(watchdog);
  }
}

try {
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), '{}');
  // npm 12 installs nothing from git unless it is told to.
  const allowed = source.startsWith('git') ? ['--allow-git=root'] : [];
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...allowed, source);
  checkFiles();
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  assert.equal(run(folder, 'npx', '--no', '--', 'finans', '--version'), version);
  run(folder, process.execPath, '--input-type=module', '--eval', "import 'finans/client'");
  assert.equal(run(folder, process.execPath, '--input-type=module', '--eval', ENGINE_USER), 'dice');
  await checkService();
  console.log(`Installed from ${source}, finans ${version} played a game.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
