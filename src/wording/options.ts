import { priceFor } from '../domain/effects/deals.js';
import { effectOf, type ChoicePurpose, type ThingType } from '../domain/index.js';
import { steps } from './edition/effects.js';
import { DraftNames } from './edition/names.js';
import { capitalised, type Words } from './words.js';

type Label = (w: Words, option: string) => string;

/** The sum that the open `give` or `take` names for a thing, to follow its name. */
function atItsPrice(w: Words, thing: ThingType, id: string): string {
  const { state, board } = w;
  const step = state?.steps[0];
  if (!state || step?.type !== 'effect') return '';
  const effect = effectOf(board, step);
  if (effect.type !== 'give' && effect.type !== 'take') return '';
  const price = priceFor({ state, board }, effect, { thing, id }, effect.type === 'give' && !effect.to);
  return price > 0 ? ` for ${w.money(price)}` : '';
}

/** An option goes by what it does, since the card's text need not number them. */
function whatFollows(w: Words, number: string): string {
  const step = w.state?.steps[0];
  const effect = step?.type === 'effect' ? effectOf(w.board, step) : undefined;
  const option = effect?.type === 'choose' && effect.options[Number(number) - 1];
  if (!option) return `${w.say('Option', 'Mulighed')} ${number}`;
  return capitalised(steps(new DraftNames(w.board.edition, w.language), option.effects));
}

const give =
  (thing: ThingType): Label =>
  (w, id) =>
    `${w.say('Part with', 'Afstå')} ${w.thing(thing, id)}${atItsPrice(w, thing, id)}`;
const take =
  (thing: ThingType): Label =>
  (w, id) =>
    `${w.say('Take over', 'Overtag')} ${w.thing(thing, id)}${atItsPrice(w, thing, id)}`;

const LABELS: Record<ChoicePurpose, Label> = {
  'gain-bonus-share': (w, share) => `${w.say('Take', 'Tag')} ${w.share(share)}`,
  'gain-bond': (w, bond) => `${w.say('Take', 'Tag')} ${w.bond(bond)}`,
  'lose-building': (w, square) => `${w.say('Give up the building on', 'Afgiv bygningen på')} ${w.place(+square)}`,
  'lose-share': (w, share) => `${w.say('Give up', 'Afgiv')} ${w.share(share)}`,
  option: whatFollows,
  player: (w, seat) => `${w.say('Pick', 'Vælg')} ${w.player(+seat)}`,
  destination: (w, square) => `${w.say('Move to', 'Ryk til')} ${w.square(+square)}`,
  manual: (w) => w.say('The text has been applied', 'Teksten er udført'),
  'give-share': give('share'),
  'give-plot': give('plot'),
  'give-building': give('building'),
  'give-bond': give('bond'),
  'take-share': take('share'),
  'take-plot': take('plot'),
  'take-bond': take('bond'),
};

/** The button for one option of the open choice. */
export function optionLabel(w: Words, purpose: ChoicePurpose, option: string): string {
  return LABELS[purpose](w, option);
}
