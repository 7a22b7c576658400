import { LANGUAGES } from '../../domain/edition/edition.js';
import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { MAX_STARTING_CASH } from '../../domain/model/limits.js';
import { EFFECT_SCHEMAS, effectList } from './effect-schemas.js';
import { flag, id, integer, kroner, list, object, ref, squareNumber, word, type JsonSchema } from './schema-parts.js';

function inEachLanguage(description: string, maxLength: number): JsonSchema {
  const words = { type: 'string', minLength: 1, maxLength };
  return object(description, Object.fromEntries(LANGUAGES.map((language) => [language, words])));
}

const name = ref('EditionName');
const text = ref('EditionText');

/** The JSON Schema 2020-12 of an edition, as the `components.schemas` of an OpenAPI 3.1 document. The root is `Edition`. */
export const EDITION_SCHEMAS: Record<string, JsonSchema> = {
  Edition: object(
    'Everything that is printed on the board, the deeds, the shares and the cards. Amounts are whole kroner.',
    {
      format: { type: 'integer', description: 'The version of this format.', enum: [1] },
      name,
      bank: kroner('The bank’s opening balance.'),
      startingCash: integer('What each player starts with.', 0, MAX_STARTING_CASH),
      carPrice: kroner('The price of a car.'),
      startSquare: squareNumber('Where pieces start. Every move by dice stops here.'),
      profitSquare: squareNumber('The other square where every move by dice stops. A lap needs a landing on both.'),
      bonds: object('The bonds, numbered from 1.', {
        count: integer('How many there are.', 0, MOST.bonds),
        price: kroner('The price of one.'),
      }),
      note: object('The note.', {
        loan: kroner('What is lent.'),
        repayment: kroner('What falls due: at least the loan.'),
      }),
      syndicate: object('The syndicate.', {
        salary: kroner('What each other member pays the director.'),
        laps: integer('The director’s laps until it ends.', 1, MOST.syndicateLaps),
      }),
      groups: list('The groups of plots and shares.', ref('EditionGroup'), MOST.groups),
      squares: list('The board, in the order of play.', ref('EditionSquare'), MOST.squares, 2),
      deeds: list('One deed for each plot.', ref('EditionDeed'), MOST.deeds),
      shares: list('The shares.', ref('EditionShare'), MOST.shares),
      news: list('The news deck.', ref('EditionCard'), MOST.cardsInDeck),
      tips: list('The tips deck.', ref('EditionCard'), MOST.cardsInDeck),
    },
    {
      description: text,
      jailSquare: squareNumber('Where prisoners sit. Needed if anything jails.'),
      bigShare: id('The share that gives the right to a forced sale, and lets the others form a syndicate.'),
      id: { type: 'string', description: 'Added by the service, and ignored in an upload.' },
      hash: { type: 'string', description: 'Added by the service, and ignored in an upload.' },
      $schema: { type: 'string', description: 'For editors. Ignored in an upload.' },
    },
  ),
  EditionName: inEachLanguage('A name in English and Danish.', MOST.nameLength),
  EditionText: inEachLanguage('A text in English and Danish. Only people read it.', MOST.textLength),
  EditionGroup: object('A group of plots and shares.', {
    id: id('Unique among the groups.'),
    kind: word(
      'Forced sales concern business and industrial groups.',
      'residential',
      'business',
      'industrial',
      'other',
    ),
    name,
    colour: { type: 'string', description: 'As #rrggbb.', pattern: '^#[0-9a-fA-F]{6}$' },
  }),
  EditionSquare: object(
    'A square. A deed makes it a plot.',
    { number: squareNumber('From 1, in order.'), name },
    {
      text,
      bank: word('Whoever stands here is in the bank.', 'branch', 'head-office'),
      build: flag('Whoever stands here may build.'),
      effects: effectList('What a landing sets off, in order, after any rent.'),
    },
  ),
  EditionDeed: object(
    'The deed of a plot.',
    { square: squareNumber('The plot.'), group: id('Its group.'), unbuilt: ref('DeedTerms') },
    {
      price: kroner('Absent if the plot is not for sale.'),
      buildingPrice: kroner('Absent if nothing can be built.'),
      built: ref('DeedTerms', 'Needed with a `buildingPrice`.'),
      rentFrom: word('Only these pay rent.', 'car-owners'),
    },
  ),
  DeedTerms: object(
    'One column of a deed. An absent amount is not available.',
    {},
    {
      rent: kroner('What a visitor pays.'),
      loan: kroner('What the bank lends on a mortgage.'),
      redemption: kroner('What lifts the mortgage: at least the loan.'),
      buyBack: kroner('What the bank pays for the plot, with its building if it has one.'),
    },
  ),
  EditionShare: object(
    'A share.',
    { id: id('Unique among the shares.'), group: id('Its group.'), name },
    {
      price: kroner('Absent if the share is not for sale.'),
      dividend: kroner('What a `dividend` effect pays.'),
      buyBack: kroner('What the bank pays for it. Absent if it cannot be sold.'),
      bonus: flag('A bonus share, which a card can give.'),
    },
  ),
  EditionCard: object(
    'A news card or a tip.',
    { id: id('Unique across both decks.'), title: name, text },
    { effects: effectList('What drawing it sets off, in order.'), lasting: ref('LastingNews', 'News only.') },
  ),
  ...EFFECT_SCHEMAS,
};
