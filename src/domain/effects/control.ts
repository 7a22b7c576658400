import type { EffectOf } from '../edition/effect.js';
import type { Play } from '../model/play.js';
import { inTurnFrom, isMember, playerAt } from '../model/seats.js';
import type { EffectStep } from '../model/steps.js';
import { effectSteps } from '../model/effect-steps.js';

export function branch(play: Play, effect: EffectOf<'if'>, step: EffectStep): void {
  const { seat } = step;
  const { condition } = effect;
  const [then, otherwise] = [effectSteps(effect.then, step), effectSteps(effect.else ?? [], step)];
  if ('has' in condition) return play.next(...(playerAt(play.state, seat).car ? then : otherwise));
  const { dice: count, throwAtLeast: atLeast } = condition;
  play.next({ type: 'throw', seat, count, purpose: 'condition', atLeast, then, else: otherwise });
}

/** G8: one player at a time, each completely. S5: the first member brings the syndicate's holdings. */
export function everyPlayer(play: Play, { effects }: EffectOf<'every-player'>, { seat, source }: EffectStep): void {
  const seats = inTurnFrom(play.state, seat);
  const laterMembers = seats.filter((other) => isMember(play.state, other)).slice(1);
  play.next(
    ...seats.flatMap((other) =>
      effectSteps(effects, { seat: other, source, personal: laterMembers.includes(other) || undefined }),
    ),
  );
}
