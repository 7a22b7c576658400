import { get, moveRequest, sendLanes } from './connection.js';
import { movesBetween } from './recordings.js';

/**
 * Games that are played side by side on one contender, each lane one game after another. Every game is played while its
 * log grows from `from` to `to` events. The lanes begin spread evenly over that stretch, so any round sees all of it.
 */
export class Lanes {
  #queues;
  #games = 0;

  constructor(contender, recordings, { count, from, to }) {
    Object.assign(this, { contender, recordings, from, to });
    this.#queues = Array.from({ length: count }, () => []);
  }

  /** The next requests of each lane. The games that they need are stored first, and each player has had a look. */
  async take(commands) {
    const looks = await Promise.all(
      this.#queues.map(async (queue) => {
        const requests = [];
        while (queue.length < commands) requests.push(...(await this.#addGame(queue)));
        return requests;
      }),
    );
    if (this.contender.hasReads) await sendLanes(this.contender.port, looks);
    return this.#queues.map((queue) => queue.splice(0, commands));
  }

  async #addGame(queue) {
    const number = this.#games++;
    const recording = this.recordings[number % this.recordings.length];
    const stretch = movesBetween(recording, this.from, this.to);
    const lanes = this.#queues.length;
    const moves = stretch.slice(number < lanes ? Math.floor((stretch.length * number) / lanes) : 0);
    const game = await this.contender.store(recording, moves[0].version);
    queue.push(...moves.map((move) => moveRequest(game, move)));
    return Object.values(game.tokens).map((token) => get(`/v1/games/${game.id}/actions`, token));
  }
}
