import { componentsOf } from '../../../src/json/schema.js';
import { editionDraft } from '../../../src/log/edition/schema.js';
import { amountsIn } from '../../../web/src/amounts.js';
import { asDraft, NOT_CONTENT, onlyIn, withEntry, withoutEntry } from '../../../web/src/editor/changes.js';
import { editionShape, propertiesOf, tagOf, variantsOf, type Shape } from '../../../web/src/editor/shapes.js';
import { CHOICES, FIELDS, ITEMS } from '../../../web/src/editor/vocabulary.js';
import { village } from '../../support/village.js';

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
