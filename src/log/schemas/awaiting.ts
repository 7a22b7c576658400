import type { Awaiting, Question } from '../../domain/index.js';
import {
  component,
  described,
  list,
  nullable,
  optional,
  text,
  unionOf,
  variants,
  type Variants,
} from '../../json/schema.js';
import * as term from './terms.js';
import { kroner, seat, seats, time } from './terms.js';

const piece = seat('The piece concerned. It differs from `seat` when a director decides for a member.');

const QUESTIONS: Variants<Question, 'kind', 'seat'> = {
  roll: ['The player may deal, and then sends `roll`.', {}],
  direct: ['The director may deal before a member rolls, and then sends `pass`.', { piece }],
  'end-turn': ['The player may deal, and then sends `end-turn`.', { piece }],
  'bond-offer': [
    'Answered by `buy-bond` or `pass`.',
    { piece, price: kroner('The price of a bond.'), bonds: term.bonds('The bonds for sale.') },
  ],
  'note-offer': [
    'Answered by `take-note` or `pass`.',
    { piece, loan: kroner('What is lent.'), repayment: kroner('What will fall due.') },
  ],
  'raise-money': [
    'A debt has halted play. The player sells, mortgages or withdraws, and it is paid as soon as the cash covers it.',
    {
      piece,
      debtor: term.purse,
      debt: kroner('The whole debt.'),
      shortfall: kroner('What is still to be raised.'),
      creditor: described('The first of `claims`: the only one, unless several players are owed.', term.holder),
      claims: term.claims,
      reason: term.reason,
    },
  ],
  choice: [
    'Answered by `choose`.',
    {
      piece,
      purpose: term.choicePurpose,
      options: list('What can be chosen.', text('An `option` for `choose`.')),
      card: nullable(described('The card that asks, or null if a square does.', term.card)),
    },
  ],
  'syndicate-offer': [
    'Answered by `join-syndicate` or `pass`.',
    {
      proposer: seat('Who proposed the syndicate.'),
      election: term.election,
      members: seats('Those who have joined so far.'),
      salary: kroner('What each other member pays the director.'),
    },
  ],
  vote: ['Answered by `vote`.', { candidates: seats('Who can be voted for.') }],
  dice: ['In a table game: answered by `enter-dice`.', { count: term.diceCount, purpose: term.throwPurpose }],
  card: ['In a table game: answered by `enter-card`.', { deck: term.deck }],
};

export const questionKinds = Object.keys(QUESTIONS) as Question['kind'][];

const questions = variants('kind', 'Question', QUESTIONS, {
  seat: seat('Who must answer.'),
  deadline: nullable(time('When the clock answers instead. Null if it never does.')),
  prompt: optional(
    text('The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.'),
  ),
});

export const awaiting = component('Awaiting', unionOf<Awaiting>('The open question.', 'kind', questions));
