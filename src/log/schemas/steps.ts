import { LISTED_CHOICES } from '../../domain/index.js';
import type { EffectStep, Grounds, Source, Step, ThrowStep } from '../../domain/index.js';
import {
  among,
  component,
  described,
  either,
  integer,
  list,
  named,
  object,
  optional,
  ref,
  text,
  unionOf,
  variants,
  type Variants,
} from '../../json/schema.js';
import { effect } from '../edition/effect-schemas.js';
import * as term from './terms.js';
import { count, kroner, seats } from './terms.js';

const seat = term.seat('The piece concerned, which is not always the one who decides.');

const source = component<Source>(
  'Source',
  either(
    'The square or the card that an effect is printed on.',
    object<Extract<Source, { square: number }>>('A square.', { square: term.square() }),
    object<Extract<Source, { card: string }>>('A card.', { card: term.card, deck: term.deck }),
  ),
);

const effectStep = ref<EffectStep>('EffectStep');

const LOT = {
  waiting: seats('Those who have yet to throw.'),
  leaders: seats('Those who threw `best`.'),
  best: count('The highest throw so far.'),
};

const THROWS: Variants<ThrowStep, 'purpose', 'type' | 'seat' | 'count'> = {
  move: ['A throw to move.', {}],
  'jail-term': ['A throw for the turns in jail.', {}],
  'jail-escape': ['A prisoner’s throw for doubles.', {}],
  profit: ['A throw for the profit.', { perPip: kroner('What each pip pays.') }],
  'bond-draw': [
    'The bank’s throw for the winning bonds.',
    {
      prizes: list('The prizes, the first first.', kroner('A prize.')),
      thirdOnDoubles: optional(among('Doubles give the third prize to the next lower bond.', ['next-lower'])),
    },
  ],
  condition: [
    'A throw that settles which effects follow.',
    {
      atLeast: integer('The least sum that meets the condition.'),
      then: list('What follows if it is met.', effectStep),
      else: list('What follows if it is not.', effectStep),
    },
  ],
  outcome: ['A throw whose sum settles which effects follow.', { of: described('The `throw` effect.', effectStep) }],
  lot: ['One candidate’s throw for the post of director.', LOT],
  'first-turn': ['One player’s throw for the first turn.', LOT],
};

const throwType = among('The kind of step.', ['throw']);
const purposes = variants('purpose', 'Throw', THROWS, { type: throwType, seat, count: term.diceCount });

const throwStep = component('ThrowStep', {
  json: {
    ...object<Pick<ThrowStep, 'type'>>('', { type: throwType }).json,
    ...unionOf('Dice are to be thrown.', 'purpose', purposes).json,
  },
});

const timeLeft = optional(term.count('If the question was interrupted: the milliseconds that it had left.'));

const STEPS: Variants<Exclude<Step, ThrowStep>, 'type'> = {
  direct: ['The director is to deal before this member rolls.', { seat, timeLeft }],
  roll: ['The player is to roll.', { seat, timeLeft }],
  'end-turn': ['The turn is to be ended.', { seat, timeLeft }],
  'bond-offer': ['A bond is to be offered.', { seat }],
  'note-offer': ['A note is to be offered.', { seat }],
  'syndicate-offer': ['The player is to be asked to join the syndicate.', { seat }],
  vote: ['The member is to vote.', { seat }],
  effect: [
    'An effect of a square or a card is to be obeyed.',
    {
      seat,
      source,
      path: optional(text('Where in the square or the card the effect is printed, such as `effects[0].then[1]`.')),
      count: optional(count('How many things a `give` or a `take` has left to move, once it has begun.')),
      shared: optional(among('Set when the news has every player obey the effect.', [true])),
      effect: optional(
        described('A copy of the effect. Versions 1 and 2 of the rules have it in place of `path`.', effect),
      ),
      personal: optional(among('Set when the syndicate’s holdings are reached through another member.', [true])),
      picked: optional(term.seat('The other player whom the player has picked for it.')),
      offered: optional(described('The share that the player has picked to give in a swap.', term.share)),
    },
  ],
  debt: [
    'A debt is to be paid.',
    { seat, claims: term.claims, grounds: named<Grounds>('Grounds', 'Why a debt is owed.', term.GROUNDS) },
  ],
  choice: [
    'Something is to be chosen.',
    {
      seat,
      purpose: among('What is chosen.', LISTED_CHOICES),
      options: list('What can be chosen.', text('An option.')),
      source,
    },
  ],
  draw: ['A card is to be drawn.', { seat, deck: term.deck }],
  'finish-card': ['A card that has been obeyed is to be put away.', { deck: term.deck, card: term.card }],
  elect: ['The director is to be chosen.', {}],
  'count-votes': ['The votes are to be counted.', {}],
};

export const step = component(
  'Step',
  unionOf<Step>(
    'Something that remains to be resolved. Only a program that referees a log needs to read these.',
    'type',
    { ...variants('type', 'Step', STEPS), throw: throwStep },
  ),
);
