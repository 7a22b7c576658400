import { logOf } from '../harness/recordings.js';
import { anyGame } from './floor.js';
import { startPeer } from './peer.js';

export async function startBoardgame(stage) {
  const { post, ...server } = await startPeer(stage, 'boardgame-server.js', { NODE_ENV: 'production' });
  const { boardgameTable } = await import('../peer/boardgame-table.js');

  async function store(recording, version) {
    const game = anyGame();
    await post('/matches', { ...game, seed: recording.seed, events: logOf(recording, game.id, version) });
    return game;
  }

  return { name: 'boardgame.io', ...server, store, seat: (game) => boardgameTable(server.port, game) };
}
