import { findPlot, termsOf } from '../holdings.js';
import type { Game } from '../play.js';
import { purseBehind, purseOf } from '../seats.js';
import type { Player } from '../state.js';
import type { DebtStep } from '../steps.js';
import { scaled } from './news.js';

/** G6: what a piece owes for the square that it has landed on. */
export function rentDue(game: Game, { seat, square, car }: Player): DebtStep[] {
  const { state, board } = game;
  const plot = findPlot(state, square);
  if (!plot || plot.mortgage || (board.deed(square).rentFrom === 'car-owners' && !car)) return [];
  const creditor = purseBehind(state, plot.owner);
  if (creditor === 'bank' || creditor === purseOf(state, seat)) return [];
  const amount = scaled(game, 'rent', termsOf(board, plot).rent);
  return [{ type: 'debt', seat, claims: [{ creditor, amount }], grounds: { reason: 'rent', rule: 'G6', square } }];
}
