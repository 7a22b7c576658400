import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '../harness/processes.js';

const PEERS = fileURLToPath(new URL('../peer', import.meta.url));

/** Starts a script of `bench/peer` on a database of its own. */
export async function startPeer(stage, script, env = {}) {
  if (!existsSync(join(PEERS, 'node_modules/boardgame.io'))) {
    execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: PEERS });
  }
  const url = await stage.database();
  const server = await startServer([join(PEERS, script)], { ...process.env, ...env, DATABASE_URL: url });
  stage.onClear(server.stop);

  async function post(path, value) {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
    const answer = await fetch(`http://127.0.0.1:${server.port}${path}`, request);
    if (!answer.ok) throw new Error(await answer.text());
  }

  return { ...server, url, post };
}
