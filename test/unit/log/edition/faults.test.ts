import { Ajv2020 } from 'ajv/dist/2020.js';
import { oneOf } from '../../../../src/bots/policy.js';
import type { Fault } from '../../../../src/domain/edition/checks/fault.js';
import { standard } from '../../../../src/domain/edition/standard/index.js';
import { reportFaults } from '../../../../src/log/edition/fault-report.js';
import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { componentsOf } from '../../../../src/json/schema.js';
import { edition as editionSchema } from '../../../../src/log/edition/schema.js';
import { schemaFaults } from '../../../../src/log/edition/schema-faults.js';
import { seededRandom } from '../../../../src/simulator/seeded.js';
import { readBack } from '../../../../src/wording/edition/read-back.js';
import { islandDraft, village } from '../../../support/village.js';

function faultsIn(document: unknown) {
  const reading = readEdition(document);
  return 'faults' in reading ? reportFaults(reading.faults, document, 'en') : [];
}

/** Sets the value at each path of the small edition. */
function edited(edits: Record<string, unknown>) {
  const edition = village();
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.match(/[^.[\]]+/g)!;
    keys.slice(0, -1).reduce((part, key) => part[key], edition)[keys.at(-1)!] = value;
  }
  return edition;
}

const faultsAfter = (edits: Record<string, unknown>) =>
  faultsIn(edited(edits)).map(({ path, code }) => `${path} ${code}`);
const forAll = (...effects: unknown[]) => ({ type: 'every-player', effects });
const NOTE = { type: 'note' };
const PERMIT = { type: 'building-permit' };
const KEEP = { type: 'keep', play: 'in-turn', effects: [] };
const outcome = (from: number, to: number) => ({ from, to, effects: [] });
const TIP = 'tips[0].effects[0]';

describe('one fault', () => {
  it.each<[string, unknown, string, string?]>([
    ['carPrice', undefined, 'missing'],
    ['note', undefined, 'missing'],
    ['squares', undefined, 'missing'],
    ['groups', 'farms', 'wrong-type'],
    ['deeds[0].unbuilt', undefined, 'missing'],
    ['deeds[0].built', undefined, 'missing'],
    ['groups[0].id', undefined, 'missing'],
    ['name', {}, 'missing', '.en'],
    ['deeds[0].prize', 200, 'unknown-field'],
    ['deeds[0].price', '200', 'wrong-type'],
    ['deeds[0].price', 200.5, 'wrong-type'],
    ['deeds[0].price', null, 'wrong-type'],
    ['deeds[0]', null, 'wrong-type'],
    ['format', 2, 'bad-value'],
    ['groups[0].kind', 'rural', 'bad-value'],
    ['groups[0].colour', 'green', 'bad-value'],
    ['tips[0].id', 'Stray cow', 'bad-value'],
    ['tips[0].id', 'a'.repeat(41), 'past-limit'],
    ['name.en', 'nul\0', 'bad-text'],
    ['name.en', 'half \ud83d', 'bad-text'],
    ['name.en', '', 'past-limit'],
    ['name.en', 'x'.repeat(81), 'past-limit'],
    ['bank', 10_000_001, 'past-limit'],
    ['carPrice', -1, 'past-limit'],
    ['news[0].lasting.profit', 1_001, 'past-limit'],
    ['news[0].lasting.profit', 'halved', 'bad-value'],
    [TIP, 'pay', 'wrong-type'],
    [`${TIP}.type`, 'steal', 'bad-value'],
    [`${TIP}.type`, undefined, 'bad-value'],
    [`${TIP}.amount`, { percent: 10 }, 'missing', '.of'],
    [`${TIP}.amount`, {}, 'missing', '.sum'],
    [`${TIP}.amount`, 30, 'wrong-type'],
    [TIP, { type: 'if', condition: { throwAtLeast: 4 }, then: [] }, 'missing', '.condition.dice'],
    ['tips[0].effects', [forAll(...Array(12).fill(NOTE))], 'past-limit'],
    [TIP, forAll(forAll(forAll(forAll(NOTE)))), 'past-limit', '.effects[0]'.repeat(4)],
    [`${TIP}.amount`, { each: { type: 'plot' } }, 'missing', '.sum'],
    [`${TIP}.amount`, { sum: 1, each: { type: 'car' } }, 'bad-value', '.each.type'],
    [`${TIP}.to`, 'uncle', 'bad-value'],
    [`${TIP}.to`, { holding: { type: 'share', ids: ['gold'] } }, 'unknown-share', '.holding.ids[0]'],
    [`${TIP}.to`, { holding: { type: 'bond', numbers: [99] } }, 'past-limit', '.holding.numbers[0]'],
    [TIP, { type: 'if', condition: { standsOn: [1, 9] }, then: [] }, 'unknown-square', '.condition.standsOn[1]'],
    [TIP, { type: 'give', things: { type: 'plot', groups: ['mills'] } }, 'unknown-group', '.things.groups[0]'],
    [TIP, { type: 'give', things: { type: 'plot' }, price: 'dear' }, 'bad-value', '.price'],
    [TIP, { type: 'give', things: { type: 'building' }, to: 'left' }, 'misplaced', '.things'],
    [TIP, { type: 'take', things: { type: 'building' } }, 'misplaced', '.things'],
    [TIP, { type: 'choose', options: [{ effects: [] }] }, 'past-limit', '.options'],
    [TIP, { type: 'throw', dice: 1, outcomes: [outcome(1, 3), outcome(3, 6)] }, 'bad-value', '.outcomes[1].from'],
    [TIP, { type: 'throw', dice: 1, outcomes: [outcome(3, 2)] }, 'bad-value', '.outcomes[0].to'],
    [TIP, { type: 'throw', dice: 1, outcomes: [], doubles: [] }, 'misplaced', '.doubles'],
    [TIP, forAll(KEEP), 'misplaced', '.effects[0]'],
    [TIP, { ...KEEP, effects: [KEEP] }, 'misplaced', '.effects[0]'],
    ['tips[0].effects', [PERMIT, KEEP], 'misplaced', '[1]'],
    ['news[0].effects', [{ type: 'waiver', bans: ['plotPrices'] }], 'misplaced', '[0]'],
    ['news[0].lasting.whenClosed', [], 'misplaced'],
    ['news[0].lasting', { headOffice: 'closed', whenClosed: [KEEP] }, 'misplaced', '.whenClosed[0]'],
    ['news[0].lasting.closedSquares', [9], 'unknown-square', '[0]'],
    ['news[0].lasting.shareBuyBacks', 'suspended', 'wrong-type'],
    ['houseRules', { carBuyBack: 401 }, 'money-pump', '.carBuyBack'],
    ['startSquare', 9, 'unknown-square'],
    ['jailSquare', 9, 'unknown-square'],
    ['deeds[1].square', 9, 'unknown-square'],
    ['news[0].lasting.sharedSquares', [1, 9], 'unknown-square', '[1]'],
    [TIP, forAll({ type: 'move-to', square: 9 }), 'unknown-square', '.effects[0].square'],
    [TIP, { type: 'jail' }, 'unknown-square'],
    ['deeds[1].group', 'mills', 'unknown-group'],
    ['shares[0].group', 'mills', 'unknown-group'],
    [TIP, { type: 'dividend', group: 'mills' }, 'unknown-group', '.group'],
    ['bigShare', 'brewery', 'unknown-share'],
    ['deeds[1].square', 4, 'duplicate-id'],
    ['tips[0].id', 'drought', 'duplicate-id'],
    ['shares[1]', village().shares[0], 'duplicate-id', '.id'],
    ['groups[1]', village().groups[0], 'duplicate-id', '.id'],
    ['squares[4].number', 6, 'misnumbered'],
    ['profitSquare', 3, 'misplaced'],
    ['tips[0].lasting', {}, 'misplaced'],
    ['news[0].effects', [PERMIT], 'misplaced', '[0]'],
    ['squares[0].effects', [PERMIT], 'misplaced', '[0]'],
    ['tips[0].effects', [PERMIT, PERMIT], 'misplaced', '[1]'],
    [TIP, forAll(PERMIT), 'misplaced', '.effects[0]'],
    ['deeds[0].unbuilt.buyBack', 201, 'money-pump'],
    ['deeds[1].unbuilt.loan', 301, 'money-pump'],
    ['deeds[0].built.buyBack', 200 + 300 + 1, 'money-pump'],
    ['deeds[0].unbuilt.redemption', 99, 'money-pump'],
    ['deeds[0].built.redemption', 249, 'money-pump'],
    ['shares[0].buyBack', 1_001, 'money-pump'],
    ['note.repayment', 499, 'money-pump'],
  ])('%s set to %j is %s, and nothing else is blamed', (path, value, code, below = '') => {
    expect(faultsAfter({ [path]: value })).toEqual([`${path}${below} ${code}`]);
  });

  it.each([
    ['sharePrices', 70, 'shares[0].buyBack'],
    ['plotPrices', 75, 'deeds[0].unbuilt.buyBack'],
    ['buildingPrices', 50, 'deeds[0].built.buyBack'],
  ])('news that takes %s below %d percent makes a pump of %s', (what, lowest, path) => {
    expect(faultsAfter({ 'news[0].lasting': { [what]: lowest } })).toEqual([]);
    expect(faultsIn(edited({ 'news[0].lasting': { [what]: lowest - 1 } }))).toEqual([
      { path, subject: expect.any(String), code: 'money-pump', detail: expect.stringContaining('“Drought”, no. 1') },
    ]);
  });
});

describe('many faults', () => {
  it('are reported together, of form and of meaning', () => {
    const edits = { 'deeds[0].price': 'cheap', 'deeds[1].group': 'mills', 'groups[0].colour': 7, 'note.repayment': 1 };
    expect(faultsAfter(edits).sort()).toEqual([
      'deeds[0].price wrong-type',
      'deeds[1].group unknown-group',
      'groups[0].colour wrong-type',
      'note.repayment money-pump',
    ]);
  });

  it('are cut off at a thousand, and the last says so', () => {
    const faults = faultsIn(edited({ tips: Array(200).fill({ a: 1, b: 1, c: 1 }) }));
    expect(faults).toHaveLength(1_001);
    expect(faults.at(-1)?.detail).toBe('Only the first 1000 faults are listed.');
  });

  it('are not looked for beyond that', () => {
    const lists = (depth: number): unknown[] => Array(12).fill(depth === 0 ? {} : forAll(...lists(depth - 1)));
    const { faults, isWhole } = schemaFaults(edited({ 'tips[0].effects': lists(4) }));
    expect(isWhole).toBe(false);
    expect(faults.filter(({ path }) => !path.startsWith(TIP))).toEqual([]);
  });

  it.each([
    ['groups', {}],
    ['squares', {}],
    ['deeds', {}],
    ['tips', {}],
    ['tips[0].effects', {}],
    [`${TIP}.effects`, { [TIP]: forAll() }],
    [`${TIP}.outcomes`, { [TIP]: { type: 'throw', dice: 2 } }],
    [`${TIP}.shares.ids`, { [TIP]: { type: 'dividend', shares: {} } }],
    ['news[0].lasting.closedSquares', {}],
  ])('in the items of %s go unchecked if the list is too long', (path, around) => {
    const document = edited({ ...around, [path]: Array(30_000).fill({}) });
    const { faults } = readEdition(document) as { faults: Fault[] };
    expect(faults).toMatchObject([{ path, code: 'past-limit' }]);
    expect(readBack(document, faults, 'en').filter((sentence) => sentence.path.startsWith(path))).toEqual([]);
  });

  it('are not made of a text with half a million marks, which is too long', () => {
    const heap = `a${'\u0301'.repeat(250_000)}${'\u0316'.repeat(250_000)}`;
    expect(faultsAfter({ 'name.en': heap })).toEqual(['name.en past-limit']);
  });
});

describe('a document that is nothing like an edition', () => {
  it.each([[null], [7], ['standard'], [[]]])('%j is the wrong type', (document) => {
    expect(faultsIn(document)).toMatchObject([{ path: '', code: 'wrong-type' }]);
  });

  it('is refused when it nests 100,000 deep', () => {
    let effect: unknown = NOTE;
    for (let depth = 0; depth < 100_000; depth++) effect = forAll(effect);
    expect(faultsIn(edited({ [TIP]: effect }))[0]).toMatchObject({ code: 'past-limit' });
  });

  it('has its odd keys quoted in the path', () => {
    const odd = JSON.parse('{"__proto__": 1, "two\\nlines": 2}');
    expect(faultsIn({ ...village(), ...odd }).map(({ path }) => path)).toEqual(['__proto__', '["two\\nlines"]']);
  });

  it('gets faults whatever part is replaced by junk, and the published schema refuses it too', () => {
    const published = new Ajv2020({ keywords: ['components'] }).compile({
      $ref: '#/components/schemas/Edition',
      components: { schemas: componentsOf(editionSchema) },
    });
    const pathsIn = (part: unknown, path: string): string[] =>
      typeof part === 'object'
        ? Object.entries(part!).flatMap(([key, inner]) => [`${path}.${key}`, ...pathsIn(inner, `${path}.${key}`)])
        : [];
    const nested = {
      type: 'if',
      condition: { has: 'car' },
      then: [forAll({ type: 'move-to', square: 1 })],
      else: [NOTE],
    };
    const extras = () => structuredClone({ 'tips[0].effects[1]': nested, 'news[0].lasting.sharedSquares': [1] });
    const random = seededRandom(1);
    expect([published(standard), published(edited(extras()))]).toEqual([true, true]);
    for (const path of pathsIn(edited(extras()), '')) {
      for (const junk of [null, oneOf(random, [[null], [[]], { toString: 1, valueOf: 1 }]), 0.5]) {
        const document = edited({ ...extras(), [path]: junk });
        expect([path, faultsIn(document).length > 0, published(document)]).toEqual([path, true, false]);
      }
    }
  });

  it('gets faults, and no crash, for junk anywhere in the later parts', () => {
    const { news, tips, ...island } = islandDraft();
    const spoiled = (part: any, junk: unknown): unknown[] =>
      Object.entries(typeof part === 'object' ? part : {}).flatMap(([key, inner]) =>
        [junk, ...spoiled(inner, junk)].map((value) => Object.assign(structuredClone(part), { [key]: value })),
      );
    for (const [deck, cards] of Object.entries<unknown[]>({ news, tips })) {
      for (const junk of [null, { valueOf: 1, toString: 1 }]) {
        const faultless = cards
          .flatMap((card) => spoiled([card], junk))
          .filter((one) => faultsIn({ ...island, news: [], tips: [], [deck]: one }).length === 0);
        expect(faultless).toEqual([]);
      }
    }
  });
});
