import type { EffectOf, Landing } from '../edition/effect.js';
import type { Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import type { EffectStep } from '../model/steps.js';
import { plotsMatching } from '../rules/holdings.js';
import { diceFor, movePiece } from '../rules/movement.js';
import { isAmong } from '../edition/things.js';
import type { Choice } from './choices.js';

/** R9: straight to the square, past the stops. R10: a prisoner stays. */
export function moveBy(play: Play, effect: Landing & { steps: number }, { seat, source }: EffectStep): void {
  const { square, jailTurns } = playerAt(play.state, seat);
  if (jailTurns > 0) return;
  movePiece(
    play,
    seat,
    play.board.ahead(square, effect.steps),
    'card' in source ? 'card' : 'square',
    effect,
    effect.steps,
  );
}

/** A named square is ahead if it lies later in the lap, and else behind. */
export function moveTo(play: Play, { square, land, draw }: Landing & { square: number }, step: EffectStep): void {
  const { board, state } = play;
  const fromStart = (place: number): number => board.distance(board.edition.startSquare, place);
  moveBy(play, { steps: fromStart(square) - fromStart(playerAt(state, step.seat).square), land, draw }, step);
}

export function moveToAny(
  play: Play,
  { squares, plots, land, draw }: EffectOf<'move-to-any'>,
  step: EffectStep,
): Choice {
  const { state, board } = play;
  const { square: here, jailTurns } = playerAt(state, step.seat);
  const places = plots
    ? plotsMatching(play, plots).map(({ square }) => square)
    : board.edition.squares.map(({ number }) => number);
  return {
    purpose: 'destination',
    options: jailTurns > 0 ? [] : places.filter((square) => square !== here && isAmong(squares, square)).map(String),
    take: (square) => moveTo(play, { square: Number(square), land, draw }, step),
  };
}

export function rollAgain(play: Play, { dice }: EffectOf<'roll-again'>, { seat }: EffectStep): void {
  const player = playerAt(play.state, seat);
  if (player.jailTurns === 0) play.next({ type: 'throw', seat, count: dice ?? diceFor(play, player), purpose: 'move' });
}
