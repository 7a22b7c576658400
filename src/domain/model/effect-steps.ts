import type { Effect } from '../edition/effect.js';
import type { EffectStep, Source } from './steps.js';
import type { Grounds, Reason } from './transfer.js';

export function effectSteps(
  effects: readonly Effect[],
  { seat, source, personal }: Pick<EffectStep, 'seat' | 'source' | 'personal'>,
): EffectStep[] {
  return effects.map((effect) => ({ type: 'effect', seat, effect, source, ...(personal && { personal }) }));
}

export function groundsFor(reason: Reason, source: Source): Grounds {
  if ('square' in source) return { reason, rule: 'G5', square: source.square };
  return { reason, rule: source.deck === 'news' ? 'R8' : 'R9', card: source.card };
}
