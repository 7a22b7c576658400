import type { Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import { diceFor, moveByDice, movePiece } from './movement.js';

export function sendToJail(play: Play, seat: number): void {
  const { square, jailTurns } = playerAt(play.state, seat);
  if (jailTurns > 0) return;
  const { jailSquare = square } = play.board.edition;
  if (square !== jailSquare) movePiece(play, seat, jailSquare, 'jail', { land: false });
  play.next({ type: 'throw', seat, count: 1, purpose: 'jail-term' });
}

export function serveJailTurn(play: Play, seat: number): void {
  play.emit('jail-turn-served', { seat, turnsLeft: playerAt(play.state, seat).jailTurns - 1 });
}

/** R10: doubles free a prisoner, who moves by as many of them as a normal throw has. */
export function tryForDoubles(play: Play, seat: number, [first = 0, second = 0]: readonly number[]): void {
  const prisoner = playerAt(play.state, seat);
  if (first !== second) return serveJailTurn(play, seat);
  play.emit('player-freed', { seat, cause: 'doubles' });
  moveByDice(play, seat, [first, second].slice(0, diceFor(play, prisoner)));
}
