import type { Effect, EffectOf } from '../edition/effect.js';
import type { CommandRule } from '../model/command-rule.js';
import { effectOf } from '../model/effect-steps.js';
import { MAX_EFFECTS_PER_ROLL } from '../model/limits.js';
import type { Game, Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import type { ChoiceStep, EffectStep, Question } from '../model/steps.js';
import { whenAsked } from '../rules/asking.js';
import { sendToJail } from '../rules/jail.js';
import { callInNote, visitNoteDesk } from '../rules/note.js';
import { gainOrLose, obeyChoice, questionFor, type Choice } from './choices.js';
import { branch, callBanker, everyPlayer, forOthers, offerOptions } from './control.js';
import { give, swapShare, take } from './deals.js';
import { dividend, interest, pay, payDividends, receive } from './money.js';
import { moveBy, moveTo, moveToAny, rollAgain } from './moves.js';

/** The card passes from the queue to the player, so it is in one place only. */
function keepTip(play: Play, _effect: Effect, { seat, source }: EffectStep): void {
  if (!('card' in source) || playerAt(play.state, seat).keptTips.includes(source.card)) return;
  play.emit('card-kept', { seat, card: source.card });
  play.steps = play.steps.filter((step) => step.type !== 'finish-card' || step.card !== source.card);
}

/** Obeys an effect or, without changing anything, gives the choice that it needs first. */
type Obey<T extends Effect['type']> = (play: Play, effect: EffectOf<T>, step: EffectStep) => Choice | void;

const EFFECTS: { [T in Effect['type']]: Obey<T> } = {
  receive,
  pay,
  'pay-each': (play, { sum }, step) => pay(play, { type: 'pay', amount: { sum }, to: 'others' }, step),
  'collect-from-each': (play, { sum }, step) =>
    receive(play, { type: 'receive', amount: { sum }, from: 'others' }, step),
  dividend,
  'pay-dividends': payDividends,
  interest,
  profit: (play, { perPip }, { seat }) => play.next({ type: 'throw', seat, count: 2, purpose: 'profit', perPip }),
  note: (play, _effect, { seat }) => visitNoteDesk(play, seat),
  'repay-note': (play, _effect, { seat }) => callInNote(play, seat),
  'bond-offer': (play, _effect, { seat }) => play.next({ type: 'bond-offer', seat }),
  'bond-draw': (play, { prizes, thirdOnDoubles }, { seat }) =>
    play.next({
      type: 'throw',
      seat,
      count: 2,
      purpose: 'bond-draw',
      prizes,
      ...(thirdOnDoubles && { thirdOnDoubles }),
    }),
  'move-to': moveTo,
  'move-by': moveBy,
  'move-to-any': moveToAny,
  'roll-again': rollAgain,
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
  give,
  take,
  'swap-share': swapShare,
  'building-permit': keepTip,
  waiver: keepTip,
  keep: keepTip,
  if: branch,
  throw: (play, { dice }, step) =>
    play.next({ type: 'throw', seat: step.seat, count: dice, purpose: 'outcome', of: step }),
  choose: offerOptions,
  'every-player': everyPlayer,
  for: forOthers,
  manual: callBanker,
};

/** G8: past the limit, this effect and all that wait behind it lapse. */
function lapseEffects(play: Play): void {
  const remaining = play.steps.filter((step) => step.type !== 'effect');
  play.emit('effects-lapsed', { count: play.steps.length - remaining.length + 1 });
  play.steps = remaining;
}

function obey(play: Play, step: EffectStep): Choice | void {
  const effect = effectOf(play.board, step);
  return (EFFECTS[effect.type] as Obey<Effect['type']>)(play, effect, step);
}

/** No player is asked unless there is something to choose between. */
export function obeyEffect(play: Play, step: EffectStep): Question | null {
  if (play.tally.effects >= MAX_EFFECTS_PER_ROLL) {
    lapseEffects(play);
    return null;
  }
  const choice = obey(play, step);
  if (choice && choice.options.length > (choice.purpose === 'manual' ? 0 : 1)) return questionFor(play, step, choice);
  play.tally.effects += 1;
  if (choice) for (const only of choice.options) choice.take(only);
  return null;
}

function optionsAwaited({ state }: Game): string[] {
  return state.awaiting?.kind === 'choice' ? state.awaiting.options : [];
}

export const choose: CommandRule<'choose'> = {
  gate: (scene) => whenAsked(scene, ['choice'], 'G5'),
  check(scene, { option }) {
    const options = optionsAwaited(scene);
    return options.includes(option) ? null : { code: 'no-such-option', options };
  },
  candidates: (scene) => optionsAwaited(scene).map((option) => ({ type: 'choose', option })),
  apply(play, { option }) {
    const step = play.answered() as ChoiceStep | EffectStep;
    if (step.type === 'choice') return obeyChoice(play, step, option);
    play.tally.effects += 1;
    (obey(play, step) as Choice).take(option);
  },
};
