import type { CommandRule } from '../model/command-rule.js';
import type { EffectOf } from '../edition/effect.js';
import { bondsOf, sharesOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { whenAsked } from '../rules/asking.js';
import { deciderFor, purseOf } from '../model/seats.js';
import type { ChoicePurpose, ChoiceStep, EffectStep, Question } from '../model/steps.js';
import { holderReached, plotsReached } from './reach.js';

/** A share's id, or a bond's or a square's number. */
function optionsFor({ state, board }: Game, effect: EffectOf<ChoicePurpose>, step: EffectStep): (string | number)[] {
  switch (effect.type) {
    case 'gain-bonus-share':
      return sharesOf(state, 'bank').filter((id) => {
        const { bonus, group } = board.share(id);
        return bonus === true && (effect.group ?? group) === group;
      });
    case 'gain-bond':
      return bondsOf(state, 'bank');
    case 'lose-building':
      return plotsReached(state, step).flatMap((plot) => (plot.builtBy ? [plot.square] : []));
    case 'lose-share':
      return sharesOf(state, holderReached(state, step));
  }
}

/** The player picks what to gain or to lose. */
export function gainOrLose(play: Play, effect: EffectOf<ChoicePurpose>, step: EffectStep): void {
  const options = optionsFor(play, effect, step).map(String);
  play.next({ type: 'choice', seat: step.seat, purpose: effect.type, options, source: step.source });
}

function obeyChoice(play: Play, { seat, purpose }: ChoiceStep, option: string): void {
  const owner = purseOf(play.state, seat);
  switch (purpose) {
    case 'gain-bonus-share':
      return play.emit('share-granted', { owner, share: option });
    case 'gain-bond':
      return play.emit('bond-granted', { owner, number: Number(option) });
    case 'lose-building':
      return play.emit('building-removed', { square: Number(option), cause: 'lost' });
    case 'lose-share':
      return play.emit('share-returned', { owner, share: option, cause: 'lost' });
  }
}

/** Nobody is asked unless there is something to choose between. */
export function askChoice(play: Play, step: ChoiceStep): Question | null {
  const { seat, purpose, options, source } = step;
  const card = 'card' in source ? source.card : null;
  if (options.length > 1)
    return { kind: 'choice', seat: deciderFor(play.state, seat), piece: seat, purpose, options, card };
  for (const only of options) obeyChoice(play, step, only);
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
  apply: (play, { option }) => obeyChoice(play, play.answered() as ChoiceStep, option),
};
