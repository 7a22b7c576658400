import { logOf } from '../harness/recordings.js';
import { anyGame } from './floor.js';
import { startPeer } from './peer.js';

export async function startEmmett(stage) {
  const { post, ...server } = await startPeer(stage, 'emmett-server.js');

  async function store(recording, version) {
    const game = anyGame();
    await post(`/logs/${game.id}`, { seed: recording.seed, events: logOf(recording, game.id, version) });
    return game;
  }

  return { name: 'Emmett', ...server, store };
}
