import type { Effect, EffectOf } from '../edition/effect.js';
import { MAX_EFFECTS_PER_ROLL } from '../model/limits.js';
import type { Play } from '../model/play.js';
import { sendToJail } from '../rules/jail.js';
import { movePiece } from '../rules/movement.js';
import { visitNoteDesk } from '../rules/note.js';
import { playerAt } from '../model/seats.js';
import type { EffectStep } from '../model/steps.js';
import { gainOrLose } from './choices.js';
import { branch, everyPlayer } from './control.js';
import { collectFromEach, dividend, interest, pay, payDividends, payEach, receive } from './money.js';

/** R9: straight to the square, past the stops. R10: a prisoner stays. */
function move(play: Play, effect: EffectOf<'move-to' | 'move-by'>, { seat, source }: EffectStep): void {
  const { square, jailTurns } = playerAt(play.state, seat);
  if (jailTurns > 0) return;
  const { board } = play;
  const fromStart = (place: number): number => board.distance(board.edition.startSquare, place);
  // A named square is ahead if it lies later in the lap, and else behind.
  const steps = effect.type === 'move-by' ? effect.steps : fromStart(effect.square) - fromStart(square);
  movePiece(play, seat, board.ahead(square, steps), 'card' in source ? 'card' : 'square', effect.land ?? true, steps);
}

/** The card passes from the queue to the player, so it is in one place only. */
function keepTip(play: Play, _effect: Effect, { seat, source }: EffectStep): void {
  if (!('card' in source)) return;
  play.emit('card-kept', { seat, card: source.card });
  play.steps = play.steps.filter((step) => step.type !== 'finish-card' || step.card !== source.card);
}

type Obey<T extends Effect['type']> = (play: Play, effect: EffectOf<T>, step: EffectStep) => void;

const EFFECTS: { [T in Effect['type']]: Obey<T> } = {
  receive,
  pay,
  'pay-each': payEach,
  'collect-from-each': collectFromEach,
  dividend,
  'pay-dividends': payDividends,
  interest,
  profit: (play, { perPip }, { seat }) => play.next({ type: 'throw', seat, count: 2, purpose: 'profit', perPip }),
  note: (play, _effect, { seat }) => visitNoteDesk(play, seat),
  'bond-offer': (play, _effect, { seat }) => play.next({ type: 'bond-offer', seat }),
  'bond-draw': (play, { prizes }, { seat }) =>
    play.next({ type: 'throw', seat, count: 2, purpose: 'bond-draw', prizes }),
  'move-to': move,
  'move-by': move,
  jail: (play, _effect, { seat }) => sendToJail(play, seat),
  'miss-turns': (play, { turns }, { seat }) => play.emit('turns-forfeited', { seat, turns }),
  draw: (play, { deck }, { seat }) => play.next({ type: 'draw', seat, deck }),
  'gain-bonus-share': gainOrLose,
  'gain-bond': gainOrLose,
  'lose-building': gainOrLose,
  'lose-share': gainOrLose,
  'lose-car': (play, _effect, { seat }) => {
    if (playerAt(play.state, seat).car) play.emit('car-returned', { seat, cause: 'lost' });
  },
  'building-permit': keepTip,
  if: branch,
  'every-player': everyPlayer,
};

/** G8: past the limit, this effect and all that wait behind it lapse. */
function lapseEffects(play: Play): void {
  const remaining = play.steps.filter((step) => step.type !== 'effect');
  play.emit('effects-lapsed', { count: play.steps.length - remaining.length + 1 });
  play.steps = remaining;
}

export function obeyEffect(play: Play, step: EffectStep): null {
  if (play.tally.effects >= MAX_EFFECTS_PER_ROLL) {
    lapseEffects(play);
  } else {
    play.tally.effects += 1;
    (EFFECTS[step.effect.type] as Obey<Effect['type']>)(play, step.effect, step);
  }
  return null;
}
