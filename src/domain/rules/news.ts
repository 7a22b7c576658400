import type { Lasting, Scaled } from '../edition/effect.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { percentOf } from '../edition/sums.js';

const NO_NEWS: Lasting = {};

/** R8: what the news in force changes. */
export function lastingNews({ state, board }: Game): Lasting {
  return state.news === null ? NO_NEWS : (board.card(state.news).lasting ?? NO_NEWS);
}

/** A printed amount under the news in force. What is suspended yields nothing. */
export function scaled(game: Game, what: Scaled, printed = 0): number {
  const scale = lastingNews(game)[what];
  if (scale === undefined) return printed;
  return scale === 'suspended' ? 0 : percentOf(printed, scale);
}

export function unlessSuspended(game: Game, what: Scaled): Refusal | null {
  const card = game.state.news;
  return card !== null && lastingNews(game)[what] === 'suspended'
    ? { code: 'suspended-by-news', rule: 'R8', card }
    : null;
}
