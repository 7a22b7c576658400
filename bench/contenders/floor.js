import { randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { startServer } from '../harness/processes.js';
import { NAMES } from '../harness/recordings.js';

/** For a server that checks no token, so that it is sent requests of the same size as ours. */
export function anyGame() {
  const tokens = NAMES.map((_, place) => [place + 1, `seat_${randomBytes(24).toString('base64url')}`]);
  return { id: randomUUID(), tokens: Object.fromEntries(tokens) };
}

export async function startFloor(stage) {
  const url = await stage.database();
  const server = await startServer([fileURLToPath(new URL('floor-server.js', import.meta.url))], { DATABASE_URL: url });
  stage.onClear(server.stop);
  return { name: 'the floor', ...server, url, store: async () => anyGame() };
}
