import { standard } from '../../../src/domain/edition/standard/index.js';
import { reportFaults } from '../../../src/log/edition/fault-report.js';
import { readEdition } from '../../../src/log/edition/read-edition.js';
import { componentsOf } from '../../../src/json/schema.js';
import { editionDraft } from '../../../src/log/edition/schema.js';
import { amountsIn } from '../../../web/src/amounts.js';
import {
  asDraft,
  isEdition,
  NOT_CONTENT,
  onlyIn,
  withEntry,
  withId,
  withoutEntry,
} from '../../../web/src/editor/changes.js';
import { keepHistory, storedHistory } from '../../../web/src/editor/history.js';
import { outdatedIn, rewritten, unmarked } from '../../../web/src/editor/outdated.js';
import { editionShape, propertiesOf, tagOf, variantsOf, type Shape } from '../../../web/src/editor/shapes.js';
import { CHOICES, FIELDS, ITEMS } from '../../../web/src/editor/vocabulary.js';
import { islandDraft, village } from '../../support/village.js';

const shape = editionShape({
  paths: {
    '/v1/editions': { post: { requestBody: { content: { 'application/json': { schema: editionDraft.json } } } } },
  },
  components: { schemas: componentsOf(editionDraft) },
});

describe('an amount as it is typed', () => {
  it.each([
    ...[
      '10000',
      '10.000',
      '10,000',
      '10 000',
      '10\u00a0000',
      "10'000",
      ' 10.000 ',
      '10.000,00',
      '10,000.00',
      '10000,00',
    ],
    ...['kr. 10.000,-', 'Kr 10.000.-', '10.000 kr.', '10.000,- kr.', '10.000 kr.,-', 'DKK 10,000', '10000 kroner'],
  ])('%j is ten thousand', (typed) => {
    expect(amountsIn(typed)).toEqual([10_000]);
  });

  it.each<[string, number[]]>([
    ['1.250.000', [1_250_000]],
    ['0', [0]],
    ['0,00', [0]],
    ['−3', [-3]],
    ['15 %', [15]],
    ['10.00', [10, 10_000]],
    ['2,5', [2, 3, 2_500]],
    ['2500,50', [2_500, 2_501]],
    ['10.0000', [10, 10_000, 100_000]],
    ['1,000.000', [1_000, 1_000_000]],
    ['ten', []],
    ['1e3', []],
    ['10.00.00', []],
    ['kr.', []],
  ])('%j may be %j', (typed, amounts) => {
    expect(amountsIn(typed)).toEqual(amounts);
  });
});

describe('a draft', () => {
  const withMove = () => {
    const draft = village();
    draft.tips[0].effects = [{ type: 'if', condition: { standsOn: [4, 5] }, then: [{ type: 'move-to', square: 6 }] }];
    return draft;
  };
  const pointers = ({ squares, startSquare, profitSquare, deeds, tips: [{ effects }] }: any) => ({
    last: squares.at(-1).number,
    stops: [startSquare, profitSquare],
    deeds: deeds.map(({ square }) => square),
    card: [...effects[0].condition.standsOn, effects[0].then[0].square],
  });

  it('lets all that points at a square follow it when another is put in or taken out', () => {
    const [longer, shorter] = [
      withEntry(withMove(), shape, 'squares', 4),
      withoutEntry(withMove(), shape, 'squares', 3),
    ];
    expect(pointers(longer)).toEqual({ last: 9, stops: [3, 9], deeds: [4, 7], card: [4, 6, 7] });
    expect(pointers(shorter)).toEqual({ last: 7, stops: [3, 7], deeds: [0, 5], card: [0, 4, 5] });
  });

  it('reads a file’s amounts in quotes, and leaves an ambiguous one to be asked about', () => {
    const draft = asDraft({ ...village(), id: 'x', bank: 'kr. 50.000,-', carPrice: '4.00' }, shape);
    expect(draft).toEqual({ ...village(), carPrice: '4.00' });
  });

  it('drops a language, but no text that has only that one', () => {
    const { name, squares }: any = onlyIn('da', { ...village(), name: { en: 'Mine' } }, shape);
    expect([name, squares[0].name]).toEqual([{ en: 'Mine' }, { da: 'Sparekassen' }]);
  });
});

function faultsIn(draft: unknown, language: 'en' | 'da' = 'en') {
  const reading = readEdition(draft);
  return 'faults' in reading ? reportFaults(reading.faults, draft, language) : [];
}

describe('an id that is changed', () => {
  it.each([
    ['standard', asDraft(JSON.parse(JSON.stringify(standard)), shape)],
    ['the island', islandDraft()],
  ])('is followed by all that points at it in %s', (_name, edition) => {
    let draft = edition;
    for (const list of ['groups', 'shares', 'news', 'tips'])
      for (const index of edition[list].keys()) draft = withId(draft, shape, list, index, `new-${list}-${index}`);
    expect(faultsIn(draft)).toEqual([]);
    const groupOf = ({ groups, deeds }: any) => deeds.map(({ group }) => groups.findIndex(({ id }) => id === group));
    expect(groupOf(draft)).toEqual(groupOf(edition));
  });

  it('leaves the deeds with the other group, if two had it', () => {
    const draft = village();
    draft.groups.push({ ...draft.groups[0] });
    expect(withId(draft, shape, 'groups', draft.groups.length - 1, 'other').deeds).toEqual(village().deeds);
  });
});

describe('a text that is rewritten in one language', () => {
  const text = { en: 'Pay 100', da: 'Betal 100' };
  const changed = rewritten(text, 'en', 'Pay 200');

  it('is outdated in the other, wherever it is, and the mark stays in the editor', () => {
    const draft = { tips: [{ text }, { text: changed }], name: rewritten(text, 'da', 'Betal 300') };
    expect(outdatedIn(draft)).toEqual([
      ['tips', 1, 'text', 'da'],
      ['name', 'en'],
    ]);
    expect(unmarked(changed)).toEqual({ en: 'Pay 200', da: 'Betal 100' });
  });

  it('is outdated if it was emptied first, and if only the outdated language is to be kept', () => {
    expect(outdatedIn(rewritten(rewritten(text, 'en', ''), 'en', 'Pay 200'))).toEqual([['da']]);
    expect(outdatedIn(onlyIn('da', { name: changed }, shape))).toEqual([['name', 'da']]);
  });

  it.each([
    ['the other is rewritten too', rewritten(changed, 'da', 'Betal 200')],
    ['the other is emptied', rewritten(changed, 'da', '')],
    ['it is changed back', rewritten(changed, 'en', 'Pay 100')],
    ['it is only emptied', rewritten(text, 'en', '')],
    ['it is a first translation', rewritten({ da: 'Betal 100' }, 'en', 'Pay 100')],
  ])('is not outdated if %s', (_case, result) => {
    expect(outdatedIn(result)).toEqual([]);
  });
});

it.each<[string, any, boolean]>([
  ['an edition', village(), true],
  ['half an edition with a slip', { name: {}, squares: [], sqaures: [] }, true],
  ['an export', { format: 'x', game: 'y', edition: village(), events: [] }, false],
  ['a package', { name: 'finans', description: 'A game', version: '1' }, false],
  ['an empty object', {}, false],
])('a file with %s is taken for an edition or refused', (_what, content, taken) => {
  expect(isEdition(content, shape)).toBe(taken);
});

it('the history keeps 100 drafts, and stores the latest that fit in a million characters', () => {
  const drafts = Array.from({ length: 120 }, (_, number) => ({ number, text: 'x'.repeat(30_000) }));
  expect(keepHistory(drafts)).toEqual(drafts.slice(-100));
  expect(storedHistory()).toEqual(drafts.slice(-33));
});

it.each(['en', 'da'] as const)('a fault is told in %s with no path and no word of Unicode’s', (language) => {
  const twice = village();
  for (const list of ['groups', 'deeds', 'shares', 'news', 'tips']) twice[list].push(twice[list][0]);
  const [cheap, dear] = [village(), village()];
  cheap.news[0].lasting = { sharePrices: 1, plotPrices: 1 };
  dear.news[0].lasting = { shareBuyBacks: 900, plotBuyBacks: 900, buyBacksOf: 'price' };
  for (const draft of [twice, cheap, dear, { ...village(), name: { en: 'a\ud800' } }]) {
    const told = faultsIn(draft, language).map(({ subject, detail }) => `${subject} ${detail}`);
    expect(told).not.toEqual([]);
    expect(told.join(' ')).not.toMatch(/\w\[\d|surrogat|NUL|NaN/);
  }
});

it('the editor has words for every field, list and choice of the schema', () => {
  const [seen, lacking] = [new Set<Shape>(), new Set<string>()];
  const need = (words: object, code: unknown) => typeof code === 'string' && !(code in words) && lacking.add(code);
  const visit = (part: Shape, isSection = false) => {
    if (seen.has(part)) return;
    seen.add(part);
    part.enum?.forEach((word) => need(CHOICES, word));
    for (const variant of variantsOf(part)) need(CHOICES, tagOf(variant) ?? variant.name ?? variant.type);
    for (const [field, inner] of propertiesOf(part)) {
      if (field !== 'type' && !NOT_CONTENT.includes(field)) need(FIELDS, field);
      if (inner.items && !isSection) need(ITEMS, field);
      visit(inner);
    }
    for (const inner of [part.items ?? [], part.oneOf ?? []].flat()) visit(inner);
  };
  visit(shape, true);
  expect(seen.size).toBeGreaterThan(100);
  expect([...lacking]).toEqual([]);
});
