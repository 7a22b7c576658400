import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { DEPOSITS_FOR_DEBT, FORCED_SALES, GROUP_KINDS } from '../../domain/index.js';
import type { Card, Deed, DeedTerms, Edition, EditionDraft, EditionRules } from '../../domain/index.js';
import type { Effect, Group, Share, Square, Text } from '../../domain/index.js';
import { among, closed, component, described, flag, integer, list } from '../../json/schema.js';
import { optional, text, type Optional, type Properties, type Schema } from '../../json/schema.js';
import { LOGGED } from '../limits.js';
import { effect, lasting } from './effect-schemas.js';
import { id, kroner, listOfAtMost, part, squareNumber } from './terms.js';

const words = (language: string, maxLength: number): Schema<string> =>
  text(`In ${language}.`, { minLength: 1, maxLength });

function inEachLanguage(name: string, description: string, maxLength: number): Schema<Text> {
  return part<Text>(name, description, { en: words('English', maxLength), da: words('Danish', maxLength) });
}

function inAnyLanguage(name: string, description: string, maxLength: number): Schema<Partial<Text>> {
  const fields = { en: optional(words('English', maxLength)), da: optional(words('Danish', maxLength)) };
  return component(name, { json: { ...closed<Partial<Text>>(description, fields).json, minProperties: 1 } });
}

export const editionName = inEachLanguage('EditionName', 'A name in English and Danish.', MOST.nameLength);
export const prose = inEachLanguage(
  'EditionText',
  'A text in English and Danish. Only people read it.',
  MOST.textLength,
);
const effects = (description: string): Optional<Effect[]> => optional(listOfAtMost(MOST.effects, description, effect));

const GROUP: Properties<Group> = {
  id: id('Unique among the groups.'),
  kind: among('Forced sales concern business and industrial groups.', GROUP_KINDS),
  name: editionName,
  colour: text('As #rrggbb.', { pattern: '^#[0-9a-fA-F]{6}$' }),
  loose: optional(
    flag('It holds what is in no group: it is never complete, and no dividend or forced sale goes by it.'),
  ),
};

const SQUARE: Properties<Square> = {
  number: squareNumber('From 1, in order.'),
  name: editionName,
  text: optional(prose),
  bank: optional(among('Whoever stands here is in the bank.', ['branch', 'head-office'])),
  build: optional(flag('Whoever stands here may build.')),
  effects: effects('What a landing sets off, in order, after any rent.'),
};

const terms = part<DeedTerms>('DeedTerms', 'One column of a deed. An absent amount is not available.', {
  rent: optional(kroner('What a visitor pays.')),
  loan: optional(kroner('What the bank lends on a mortgage.')),
  redemption: optional(kroner('What lifts the mortgage: at least the loan.')),
  buyBack: optional(kroner('What the bank pays for the plot, with its building if it has one.')),
});

const DEED: Properties<Deed> = {
  square: squareNumber('The plot.'),
  group: id('Its group.'),
  price: optional(kroner('Absent if the plot is not for sale.')),
  unbuilt: terms,
  buildingPrice: optional(kroner('Absent if nothing can be built.')),
  built: optional(described('Needed with a `buildingPrice`.', terms)),
  rentFrom: optional(among('Only these pay rent.', ['car-owners'])),
};

const SHARE: Properties<Share> = {
  id: id('Unique among the shares.'),
  group: id('Its group.'),
  name: editionName,
  price: optional(kroner('Absent if the share is not for sale.')),
  dividend: optional(kroner('What a `dividend` effect pays.')),
  buyBack: optional(kroner('What the bank pays for it. Absent if it cannot be sold.')),
  bonus: optional(flag('A bonus share, which a card can give.')),
};

const CARD: Properties<Card> = {
  id: id('Unique across both decks.'),
  title: editionName,
  text: prose,
  effects: effects('What drawing it sets off, in order.'),
  lasting: optional(described('News only.', lasting)),
};

const houseRules = part<EditionRules>('EditionRules', 'The house rules that a game has unless its host names others.', {
  syndicates: optional(integer('How many syndicates may be formed.', { minimum: 0, maximum: LOGGED.syndicates })),
  forcedSale: optional(among('What gives the right to a forced sale.', FORCED_SALES)),
  depositForDebt: optional(among('Whether the deposit can save a debtor outside the bank.', DEPOSITS_FOR_DEBT)),
  winningBondReturns: optional(flag('Whether a bond that wins goes back to the bank.')),
  carBuyBack: optional(kroner('What the bank pays for a car: at most its price.')),
});

interface Lists<G, Q, D, S, C> {
  groups: Schema<G[]>;
  squares: Schema<Q[]>;
  deeds: Schema<D[]>;
  shares: Schema<S[]>;
  news: Schema<C[]>;
  tips: Schema<C[]>;
}

/** The lists of an edition or of a draft, whose entries are components with names that begin with `prefix`. */
function listsOf<G, Q, D, S, C>(
  prefix: string,
  fields: NoInfer<{
    group: Properties<G>;
    square: Properties<Q>;
    deed: Properties<D>;
    share: Properties<S>;
    card: Properties<C>;
  }>,
): Lists<G, Q, D, S, C> {
  const group = part<G>(`${prefix}Group`, 'A group of plots and shares.', fields.group);
  const square = part<Q>(`${prefix}Square`, 'A square. A deed makes it a plot.', fields.square);
  const deed = part<D>(`${prefix}Deed`, 'The deed of a plot.', fields.deed);
  const card = part<C>(`${prefix}Card`, 'A news card or a tip.', fields.card);
  return {
    groups: listOfAtMost(MOST.groups, 'The groups of plots and shares.', group),
    squares: list('The board, in the order of play.', square, { minItems: 2, maxItems: MOST.squares }),
    deeds: listOfAtMost(MOST.deeds, 'One deed for each plot.', deed),
    shares: listOfAtMost(MOST.shares, 'The shares.', part<S>(`${prefix}Share`, 'A share.', fields.share)),
    news: listOfAtMost(MOST.cardsInDeck, 'The news deck.', card),
    tips: listOfAtMost(MOST.cardsInDeck, 'The tips deck.', card),
  };
}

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
    laps: integer('The director’s laps until it ends. With 0, the edition has no syndicate.', {
      minimum: 0,
      maximum: MOST.syndicateLaps,
    }),
  }),
  ...listsOf<Group, Square, Deed, Share, Card>('Edition', {
    group: GROUP,
    square: SQUARE,
    deed: DEED,
    share: SHARE,
    card: CARD,
  }),
  description: optional(prose),
  jailSquare: optional(squareNumber('Where prisoners sit. Needed if anything jails.')),
  bigShare: optional(id('The share that gives the right to a forced sale, and lets the others form a syndicate.')),
  houseRules: optional(houseRules),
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

const name = inAnyLanguage(
  'DraftName',
  'A name in English, Danish or both. One language serves both.',
  MOST.nameLength,
);
const draftProse = inAnyLanguage(
  'DraftText',
  'A text in English, Danish or both. One language serves both.',
  MOST.textLength,
);
const group = optional(id('Its group, if it is in one.'));
type Entry<List extends keyof EditionDraft> = EditionDraft[List] extends (infer One)[] ? One : never;

export const editionDraft = part<EditionDraft>(
  'EditionDraft',
  'An edition as it may be uploaded. Every `Edition` is one. What it leaves out is filled in before it is stored.',
  {
    ...EDITION,
    name,
    description: optional(draftProse),
    syndicate: optional(described('The syndicate, if the edition has one.', EDITION.syndicate)),
    ...listsOf<Entry<'groups'>, Entry<'squares'>, Entry<'deeds'>, Entry<'shares'>, Entry<'news'>>('Draft', {
      group: { ...GROUP, name },
      square: { ...SQUARE, name, text: optional(draftProse) },
      deed: { ...DEED, group },
      share: { ...SHARE, name, group },
      card: { ...CARD, title: name, text: draftProse },
    }),
    ...NOT_CONTENT,
  },
);
