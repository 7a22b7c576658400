import { Recorder } from '../../test/fixtures/recorder.js';
import { product } from './product.js';

const { MAX_ROUNDS } = await product('domain/model/limits');

/** A server game of six that goes on until its log has this many events. */
export function longGame(events) {
  for (let attempt = 0; ; attempt++) {
    const game = new Recorder(`long ${attempt}`, { end: { rounds: MAX_ROUNDS }, eventLimit: events });
    if (game.join(6).start().play().state.ending.reason === 'event-limit') return game;
  }
}
