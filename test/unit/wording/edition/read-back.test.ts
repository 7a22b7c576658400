import { Pacer } from '../../../../src/json/pacer.js';
import { faultLine, reportFaults } from '../../../../src/log/edition/fault-report.js';
import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { generateEdition } from '../../../../src/simulator/generate-edition.js';
import { seededRandom } from '../../../../src/simulator/seeded.js';
import { tryEdition } from '../../../../src/simulator/trial.js';
import { readBack } from '../../../../src/wording/edition/read-back.js';
import { islandDraft, village } from '../../../support/village.js';

function check(draft: unknown, language: 'en' | 'da') {
  const reading = readEdition(draft);
  const faults = 'faults' in reading ? reading.faults : [];
  return { faults: reportFaults(faults, draft, language).map(faultLine), sentences: readBack(draft, faults, language) };
}

function inBoth(card: object) {
  const draft = village();
  draft.news[0] = { ...draft.news[0], lasting: undefined, ...card };
  return (['en', 'da'] as const).map((one) => check(draft, one).sentences.find(({ path }) => path === 'news[0]')?.text);
}

const pay = (sum: number) => ({ type: 'pay', amount: { sum } });

describe('a card is read back', () => {
  it.each([
    [
      { effects: [pay(1_500), { type: 'move-by', steps: -1 }] },
      'Pay kr. 1,500 to the bank. Move 1 square back.',
      'Betal 1.500 kr. til banken. Ryk 1 felt tilbage.',
    ],
    [
      { effects: [{ type: 'receive', amount: { sum: 20, each: { type: 'plot', groups: ['farms'] } }, from: 'left' }] },
      'Receive kr. 20 per plot in the group Farms from the player on your left.',
      'Modtag 20 kr. pr. grund i gruppen Gårde fra spilleren til venstre.',
    ],
    [
      { effects: [{ type: 'give', things: { type: 'share', rates: [10] }, count: 'all', price: 900 }] },
      'Sell all shares with a dividend of 10% to the bank for kr. 900 each.',
      'Sælg alle aktier med 10 % i udbytte til banken for 900 kr. pr. stk.',
    ],
    [
      {
        effects: [
          {
            type: 'if',
            condition: { standsOn: [7] },
            then: [{ type: 'choose', options: [{ effects: [pay(5)] }, { effects: [] }] }],
            else: [{ type: 'lose-car' }],
          },
        ],
      },
      'If you stand on square 7 (The inn): [choose: pay kr. 5 to the bank; or nothing happens]; otherwise: give up your car.',
      'Hvis du står på felt 7 (Kroen): [vælg: betal 5 kr. til banken; eller der sker intet]; ellers: aflevér din bil.',
    ],
    [
      { lasting: { headOffice: 'closed', rent: 'suspended', sharePrices: 150 } },
      'Until the next news: purchases of shares at 150%; no rent; the head office is closed.',
      'Indtil næste Finanstidende: køb af aktier til 150 %; ingen leje; hovedsædet er lukket.',
    ],
  ])('%j', (card, en, da) => {
    expect(inBoth(card)).toEqual([en, da]);
  });

  it('while its title is missing, but not while its effects have a fault', () => {
    expect(inBoth({ title: {}, effects: [pay(5)] })[0]).toBe('Pay kr. 5 to the bank.');
    expect(inBoth({ effects: [pay(5), { type: 'pay' }] })).toEqual([undefined, undefined]);
  });

  it('in at most 2,000 characters', () => {
    const [text] = inBoth({ effects: Array(12).fill({ type: 'dividend', shares: { ids: Array(100).fill('dairy') } }) });
    expect(text).toHaveLength(2_000);
  });

  it('with no gap, whatever a generated edition holds', () => {
    const random = seededRandom(1);
    for (const edition of [islandDraft(), ...Array.from({ length: 30 }, () => generateEdition(random))]) {
      const doing = [...edition.squares, ...edition.news, ...edition.tips].filter(({ effects }) => effects?.length);
      for (const language of ['en', 'da'] as const) {
        const { sentences } = check(edition, language);
        expect(sentences.length).toBeGreaterThanOrEqual(doing.length);
        expect(sentences.filter(({ text }) => /undefined|NaN|\[object| {2}/.test(text))).toEqual([]);
      }
    }
  });
});

describe('a fault names its place', () => {
  const faulty = () => {
    const draft = village();
    draft.groups[0].colour = 'green';
    draft.squares[4].number = 9;
    draft.deeds[1].unbuilt.loan = 1_301;
    draft.shares[0].price = -1;
    delete draft.shares[0].buyBack;
    draft.news[0].title = { da: 'Tørke' };
    draft.news[0].text = {};
    draft.tips.push({ ...draft.tips[0], title: 7 });
    return draft;
  };

  it('in English', () => {
    expect(check(faulty(), 'en').faults.sort()).toEqual([
      'deeds[1].unbuilt.loan, deed for square 6 (River Farm): Must be at most 300: the plot can be bought for 300.',
      'groups[0].colour, group “Farms”: Must be a colour as #rrggbb.',
      'news[0].text.en, news card “Tørke”: A text is needed in English, Danish or both.',
      'shares[0].price, share “The dairy”: Must be at least 0.',
      'squares[4].number, square 5 (The carpenter): Must be 5: squares are numbered from 1, in order.',
      'tips[1].id, tip “stray-cow”: The same as for tip “A stray cow”, no. 1.',
      'tips[1].title, tip “stray-cow”: Must be an object.',
    ]);
  });

  it('in Danish', () => {
    expect(check(faulty(), 'da').faults.sort().slice(0, 3)).toEqual([
      'deeds[1].unbuilt.loan, skøde på felt 6 (Ågård): Må højst være 300: grunden kan købes for 300.',
      'groups[0].colour, gruppe ”Gårde”: Skal være en farve som #rrggbb.',
      'news[0].text.en, Finanstidende ”Tørke”: Teksten skal skrives på dansk, engelsk eller begge.',
    ]);
  });

  it('whatever part of a card is half typed or junk', () => {
    const { news, tips, ...rest } = islandDraft();
    const spoilt = (part: any, junk: unknown): unknown[] => [
      junk,
      ...Object.keys(typeof part === 'object' ? part : {}).flatMap((key) =>
        spoilt(part[key], junk).map((inner) => Object.assign(structuredClone(part), { [key]: inner })),
      ),
    ];
    for (const [deck, cards] of Object.entries({ news, tips })) {
      for (const junk of [null, '', { type: 'x' }]) {
        const all = cards.flatMap((card: unknown) => spoilt(card, junk));
        for (let from = 0; from < all.length; from += 50) {
          const batch = all.slice(from, from + 50);
          const { faults } = check({ ...rest, news: [], tips: [], [deck]: batch }, 'da');
          const blamed = new Set(faults.map((line) => /^\w+\[\d+\]/.exec(line)?.[0]));
          expect(blamed.size).toBe(batch.length);
          expect(faults.filter((line) => /undefined|NaN|\[object/.test(line))).toEqual([]);
        }
      }
    }
  });
});

describe('a trial', () => {
  it('stops at its limit of events or of time, and counts only whole games', async () => {
    for (const limits of [
      { events: 10, seconds: 600 },
      { events: 1e9, seconds: -1 },
    ]) {
      const trial = await tryEdition(village(), new Pacer(), limits);
      expect(trial).toMatchObject({ games: 0, rounds: 0, cutShort: true, seats: [] });
    }
  });

  it('lets others in between its moves, and ends when its caller has gone', async () => {
    const caller = new AbortController();
    setImmediate(() => caller.abort(new Error('gone')));
    await expect(tryEdition(village(), new Pacer(caller.signal))).rejects.toThrow('gone');
  });
});
