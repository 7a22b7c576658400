import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '../harness/processes.js';
import { logOf } from '../harness/recordings.js';
import { anyGame } from './floor.js';

const PEER = fileURLToPath(new URL('../peer', import.meta.url));

export async function startEmmett(stage) {
  if (!existsSync(join(PEER, 'node_modules'))) execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: PEER });
  const url = await stage.database();
  const server = await startServer([join(PEER, 'server.js')], { ...process.env, DATABASE_URL: url });
  stage.onClear(server.stop);

  async function store(recording, version) {
    const game = anyGame();
    const answer = await fetch(`http://127.0.0.1:${server.port}/logs/${game.id}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ seed: recording.seed, events: logOf(recording, game.id, version) }),
    });
    if (!answer.ok) throw new Error(await answer.text());
    return game;
  }

  return { name: 'Emmett', ...server, url, store };
}
