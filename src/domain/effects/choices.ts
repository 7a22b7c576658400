import type { EffectOf } from '../edition/effect.js';
import { bondsOf, sharesOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { deciderFor, purseOf } from '../model/seats.js';
import type { ChoicePurpose, ChoiceStep, EffectStep, ListedChoice, Question } from '../model/steps.js';
import { holderReached, plotsReached } from './reach.js';

/** What an effect needs chosen. It has changed nothing yet, so it can be asked again after any command. */
export interface Choice {
  purpose: ChoicePurpose;
  options: string[];
  take(option: string): void;
}

/** A share's id, or a bond's or a square's number. */
function optionsFor({ state, board }: Game, effect: EffectOf<ListedChoice>, step: EffectStep): (string | number)[] {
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
export function gainOrLose(play: Play, effect: EffectOf<ListedChoice>, step: EffectStep): void {
  const options = optionsFor(play, effect, step).map(String);
  play.next({ type: 'choice', seat: step.seat, purpose: effect.type, options, source: step.source });
}

export function obeyChoice(play: Play, { seat, purpose }: ChoiceStep, option: string): void {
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

export function questionFor(
  { state }: Game,
  { seat, source }: ChoiceStep | EffectStep,
  { purpose, options }: Omit<Choice, 'take'>,
): Question {
  const card = 'card' in source ? source.card : null;
  return { kind: 'choice', seat: deciderFor(state, seat), piece: seat, purpose, options, card };
}

/** Nobody is asked unless there is something to choose between. */
export function askChoice(play: Play, step: ChoiceStep): Question | null {
  if (step.options.length > 1) return questionFor(play, step, step);
  for (const only of step.options) obeyChoice(play, step, only);
  return null;
}
