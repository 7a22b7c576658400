import type { Lasting, Scale, Scaled } from '../edition/effect.js';
import type { Game } from '../model/play.js';
import type { Plot } from '../model/state.js';
import { percentOf } from '../edition/sums.js';
import { fitsPlot } from '../edition/things.js';

const NO_NEWS: Lasting = {};

/** R8: what the news in force changes. */
export function lastingNews({ state, board }: Game): Lasting {
  return state.news === null ? NO_NEWS : (board.card(state.news).lasting ?? NO_NEWS);
}

/** What the news changes for one plot: nothing, if it singles out others. */
export function newsFor(game: Game, { square, builtBy }: Plot): Lasting {
  const news = lastingNews(game);
  if (!news.onlyPlots) return news;
  const { board } = game;
  return fitsPlot(news.onlyPlots, square, board.group(board.deed(square).group), builtBy !== null) ? news : NO_NEWS;
}

/** What is suspended yields nothing. */
export function scaledBy(scale: Scale | undefined, printed = 0): number {
  if (scale === undefined) return printed;
  return scale === 'suspended' ? 0 : percentOf(printed, scale);
}

/** A printed amount under the news in force. */
export function scaled(game: Game, what: Scaled, printed = 0): number {
  return scaledBy(lastingNews(game)[what], printed);
}

/** A closed square has no rent, no effects of its own, no bank and no building. */
export function isClosed(game: Game, square: number): boolean {
  const { closedSquares, headOffice } = lastingNews(game);
  if (headOffice && game.board.square(square).bank === 'head-office') return true;
  return closedSquares !== undefined && closedSquares.includes(square);
}
