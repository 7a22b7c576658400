import { Board } from '../edition/board.js';
import type { Effect } from '../edition/effect.js';
import type { Game } from './play.js';
import { rulesOf } from './rules-versions.js';
import type { EffectStep, Source } from './steps.js';
import type { Grounds, Reason } from './transfer.js';

/** What a step says of its effect: where the edition prints it or, before version 3, the whole of it. */
function naming({ state, board }: Game, effect: Effect, source: Source): Pick<EffectStep, 'effect' | 'path'> {
  return rulesOf(state).stepsReferToEdition ? { path: board.printedOn(source).pathOf(effect) } : { effect };
}

/** For effects that are printed on `source`, however deep. */
export function effectSteps(
  game: Game,
  effects: readonly Effect[],
  { seat, source, personal }: Pick<EffectStep, 'seat' | 'source' | 'personal'>,
): EffectStep[] {
  return effects.map((effect) => ({
    type: 'effect',
    seat,
    ...naming(game, effect, source),
    source,
    ...(personal && { personal }),
  }));
}

/** The step for a `give` or a `take` that has so many things left to move. */
export function withCount(step: EffectStep, count: number): EffectStep {
  return step.effect ? { ...step, effect: { ...step.effect, count } as Effect } : { ...step, count };
}

/** R12: the step that has every player obey this one's effect. */
export function forEveryPlayer(step: EffectStep): EffectStep {
  return step.effect
    ? { ...step, effect: { type: 'every-player', effects: [step.effect] } }
    : { ...step, shared: true };
}

/** What a step has yet to do. */
export function effectOf(board: Board, { effect, source, path = '', count, shared }: EffectStep): Effect {
  if (effect) return effect;
  const printed = board.printedOn(source).effectAt(path);
  if (shared) return { type: 'every-player', effects: [printed] };
  return count === undefined ? printed : ({ ...printed, count } as Effect);
}

export function groundsFor(reason: Reason, source: Source): Grounds {
  if ('square' in source) return { reason, rule: 'G5', square: source.square };
  return { reason, rule: source.deck === 'news' ? 'R8' : 'R9', card: source.card };
}
