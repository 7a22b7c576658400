import { Board } from '../edition/board.js';
import type { Effect, Landing } from '../edition/effect.js';
import { sum } from '../edition/sums.js';
import { effectOf, effectSteps, forEveryPlayer } from '../model/effect-steps.js';
import type { EventData } from '../model/events.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { playerAt } from '../model/seats.js';
import type { Player } from '../model/state.js';
import type { EffectStep, Step } from '../model/steps.js';
import { isClosed, lastingNews } from './news.js';
import { rentDue } from './rent.js';

/** G4: one die without a car, two with one. */
export function diceFor(game: Game, player: Player): 1 | 2 {
  const { secondDie, moveDice } = lastingNews(game);
  if (moveDice !== undefined && moveDice !== 'doubled') return moveDice === 'one' ? 1 : 2;
  return player.car && secondDie !== 'suspended' ? 2 : 1;
}

function pipsOf(game: Game, dice: readonly number[]): number {
  const { moveDice } = lastingNews(game);
  if (moveDice === 'lower') return Math.min(...dice);
  if (moveDice === 'higher') return Math.max(...dice);
  return sum(dice, Number) * (moveDice === 'doubled' ? 2 : 1);
}

/** R9: a lap is a landing on the start after one on the profit square. */
function countLap(play: Play, { seat, square, laps, lapEarned }: Player): void {
  const { startSquare, profitSquare } = play.board.edition;
  if (square === profitSquare && !lapEarned) play.emit('lap-earned', { seat });
  if (square === startSquare && lapEarned) play.emit('lap-completed', { seat, laps: laps + 1 });
}

/** R12: on a shared square, each effect goes round the table before the next begins. */
function sharedOut(game: Game, square: number, steps: EffectStep[]): EffectStep[] {
  if (!lastingNews(game).sharedSquares?.includes(square)) return steps;
  return steps.map((step) => {
    const { type } = effectOf(game.board, step);
    return type === 'bond-draw' || type === 'every-player' ? step : forEveryPlayer(step);
  });
}

/** What a landing sets off. */
function landingOf(game: Game, player: Player, draws: boolean): Step[] {
  const { seat, square } = player;
  const card = game.state.news;
  const obeyed = (effects: Effect[] = []): Effect[] =>
    draws ? effects : effects.filter(({ type }) => type !== 'draw');
  if (card !== null && isClosed(game, square)) {
    return effectSteps(game, obeyed(lastingNews(game).whenClosed), { seat, source: { card, deck: 'news' } });
  }
  const steps = effectSteps(game, obeyed(game.board.square(square).effects), { seat, source: { square } });
  return [...rentDue(game, player), ...sharedOut(game, square, steps)];
}

/** R9: a piece that a card or a square carries forward over the profit square has been there, as far as its lap goes. */
function earnsLapInPassing({ state, board }: Game, { square, lapEarned }: Player, forward: number): boolean {
  const toProfit = board.distance(square, board.edition.profitSquare) || board.edition.squares.length;
  return !lapEarned && forward >= toProfit && rulesOf(state).passingProfitSquareEarnsLap;
}

/** `forward` is how many squares an effect carries the piece on. */
export function movePiece(
  play: Play,
  seat: number,
  to: number,
  cause: EventData['piece-moved']['cause'],
  { land: landed = true, draw = true }: Landing,
  forward = 0,
): void {
  const mover = playerAt(play.state, seat);
  play.emit('piece-moved', { seat, from: mover.square, to, cause, landed });
  if (earnsLapInPassing(play, mover, forward)) play.emit('lap-earned', { seat });
  if (!landed) return;
  const player = playerAt(play.state, seat);
  countLap(play, player);
  play.next(...landingOf(play, player, draw));
}

/** G4: the rest of a throw is lost on the start and on the profit square. */
export function squareAfter(board: Board, from: number, pips: number): number {
  let square = from;
  for (let left = pips; left > 0; left--) {
    square = board.ahead(square, 1);
    if (square === board.edition.startSquare || square === board.edition.profitSquare) break;
  }
  return square;
}

export function moveByDice(play: Play, seat: number, dice: readonly number[]): void {
  movePiece(play, seat, squareAfter(play.board, playerAt(play.state, seat).square, pipsOf(play, dice)), 'dice', {});
}

/** S4, S6: no landing and no lap, and it frees a prisoner. */
export function placeOnStart(play: Play, seat: number): void {
  if (playerAt(play.state, seat).jailTurns > 0) play.emit('player-freed', { seat, cause: 'placement' });
  play.emit('piece-placed', { seat, square: play.board.edition.startSquare });
}
