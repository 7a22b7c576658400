import { randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { startServer } from '../harness/processes.js';
import { NAMES } from '../harness/recordings.js';

/** For a server that checks no token, so that it is sent requests of the same size as ours. */
export function anyGame() {
  const tokens = NAMES.map((_, place) => [place + 1, `seat_${randomBytes(24).toString('base64url')}`]);
  return { id: randomUUID(), tokens: Object.fromEntries(tokens) };
}

/** floor-server.js says what `env` may have. */
export async function startFloorInstance(stage, url, env) {
  const script = fileURLToPath(new URL('floor-server.js', import.meta.url));
  const server = await startServer([script], { ...env, DATABASE_URL: url });
  stage.onClear(server.stop);
  return server;
}

export async function startFloor(stage, env) {
  const url = await stage.database();
  return { name: 'the floor', ...(await startFloorInstance(stage, url, env)), url, store: async () => anyGame() };
}
