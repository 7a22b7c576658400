import { findPlot, termsOf } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { purseBehind, purseOf } from '../model/seats.js';
import type { Player } from '../model/state.js';
import type { DebtStep } from '../model/steps.js';
import { newsFor, scaledBy } from './news.js';

/** G6: what a piece owes for the square that it has landed on. */
export function rentDue(game: Game, { seat, square, car }: Player): DebtStep[] {
  const { state, board } = game;
  const plot = findPlot(state, square);
  if (!plot || plot.mortgage || (board.deed(square).rentFrom === 'car-owners' && !car)) return [];
  const creditor = purseBehind(state, plot.owner);
  if (creditor === 'bank' || creditor === purseOf(state, seat)) return [];
  const amount = scaledBy(newsFor(game, plot).rent, termsOf(board, plot).rent);
  return [{ type: 'debt', seat, claims: [{ creditor, amount }], grounds: { reason: 'rent', rule: 'G6', square } }];
}
