import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import type { Card, Deed, DeedTerms, Edition, Effect, Group, Share, Square, Text } from '../../domain/index.js';
import { among, closed, component, described, flag, integer, list } from '../../json/schema.js';
import { optional, text, type Optional, type Properties, type Schema } from '../../json/schema.js';
import { LOGGED } from '../limits.js';
import { effect, lasting } from './effect-schemas.js';
import { id, kroner, listOfAtMost, squareNumber } from './terms.js';

function part<T>(name: string, description: string, properties: NoInfer<Properties<T>>): Schema<T> {
  return component(name, closed<T>(description, properties));
}

function inEachLanguage(name: string, description: string, maxLength: number): Schema<Text> {
  const words = { json: { type: 'string', minLength: 1, maxLength } };
  return part<Text>(name, description, { en: words, da: words });
}

export const editionName = inEachLanguage('EditionName', 'A name in English and Danish.', MOST.nameLength);
const prose = inEachLanguage('EditionText', 'A text in English and Danish. Only people read it.', MOST.textLength);
const effects = (description: string): Optional<Effect[]> => optional(listOfAtMost(MOST.effects, description, effect));

const group = part<Group>('EditionGroup', 'A group of plots and shares.', {
  id: id('Unique among the groups.'),
  kind: among('Forced sales concern business and industrial groups.', [
    'residential',
    'business',
    'industrial',
    'other',
  ]),
  name: editionName,
  colour: text('As #rrggbb.', { pattern: '^#[0-9a-fA-F]{6}$' }),
});

const square = part<Square>('EditionSquare', 'A square. A deed makes it a plot.', {
  number: squareNumber('From 1, in order.'),
  name: editionName,
  text: optional(prose),
  bank: optional(among('Whoever stands here is in the bank.', ['branch', 'head-office'])),
  build: optional(flag('Whoever stands here may build.')),
  effects: effects('What a landing sets off, in order, after any rent.'),
});

const terms = part<DeedTerms>('DeedTerms', 'One column of a deed. An absent amount is not available.', {
  rent: optional(kroner('What a visitor pays.')),
  loan: optional(kroner('What the bank lends on a mortgage.')),
  redemption: optional(kroner('What lifts the mortgage: at least the loan.')),
  buyBack: optional(kroner('What the bank pays for the plot, with its building if it has one.')),
});

const deed = part<Deed>('EditionDeed', 'The deed of a plot.', {
  square: squareNumber('The plot.'),
  group: id('Its group.'),
  unbuilt: terms,
  price: optional(kroner('Absent if the plot is not for sale.')),
  buildingPrice: optional(kroner('Absent if nothing can be built.')),
  built: optional(described('Needed with a `buildingPrice`.', terms)),
  rentFrom: optional(among('Only these pay rent.', ['car-owners'])),
});

const share = part<Share>('EditionShare', 'A share.', {
  id: id('Unique among the shares.'),
  group: id('Its group.'),
  name: editionName,
  price: optional(kroner('Absent if the share is not for sale.')),
  dividend: optional(kroner('What a `dividend` effect pays.')),
  buyBack: optional(kroner('What the bank pays for it. Absent if it cannot be sold.')),
  bonus: optional(flag('A bonus share, which a card can give.')),
});

const card = part<Card>('EditionCard', 'A news card or a tip.', {
  id: id('Unique across both decks.'),
  title: editionName,
  text: prose,
  effects: effects('What drawing it sets off, in order.'),
  lasting: optional(described('News only.', lasting)),
});

export const EDITION: Properties<Edition> = {
  format: among('The version of this format.', [1]),
  name: editionName,
  bank: kroner('The bank’s opening balance.'),
  startingCash: integer('What each player starts with.', { minimum: 0, maximum: LOGGED.startingCash }),
  carPrice: kroner('The price of a car.'),
  startSquare: squareNumber('Where pieces start. Every move by dice stops here.'),
  profitSquare: squareNumber('The other square where every move by dice stops. A lap needs a landing on both.'),
  bonds: closed('The bonds, numbered from 1.', {
    count: integer('How many there are.', { minimum: 0, maximum: MOST.bonds }),
    price: kroner('The price of one.'),
  }),
  note: closed('The note.', {
    loan: kroner('What is lent.'),
    repayment: kroner('What falls due: at least the loan.'),
  }),
  syndicate: closed('The syndicate.', {
    salary: kroner('What each other member pays the director.'),
    laps: integer('The director’s laps until it ends.', { minimum: 1, maximum: MOST.syndicateLaps }),
  }),
  groups: listOfAtMost(MOST.groups, 'The groups of plots and shares.', group),
  squares: list('The board, in the order of play.', square, { minItems: 2, maxItems: MOST.squares }),
  deeds: listOfAtMost(MOST.deeds, 'One deed for each plot.', deed),
  shares: listOfAtMost(MOST.shares, 'The shares.', share),
  news: listOfAtMost(MOST.cardsInDeck, 'The news deck.', card),
  tips: listOfAtMost(MOST.cardsInDeck, 'The tips deck.', card),
  description: optional(prose),
  jailSquare: optional(squareNumber('Where prisoners sit. Needed if anything jails.')),
  bigShare: optional(id('The share that gives the right to a forced sale, and lets the others form a syndicate.')),
};

/** What a file may hold beside the edition. */
export const NOT_CONTENT = {
  id: optional(text('Added by the service, and ignored in an upload.')),
  hash: optional(text('Added by the service, and ignored in an upload.')),
  $schema: optional(text('For editors. Ignored in an upload.')),
};

/** Format 1. Logs are judged by it, so it may come to allow more, and never less. */
export const edition = part<Edition>(
  'Edition',
  'Everything that is printed on the board, the deeds, the shares and the cards. Amounts are whole kroner.',
  { ...EDITION, ...NOT_CONTENT },
);
