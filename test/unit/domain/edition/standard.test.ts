import { allEffects } from '../../../../src/domain/edition/printed-effects.js';
import { standard } from '../../../../src/domain/edition/standard/index.js';
import { Board } from '../../../../src/domain/index.js';
import { hashOfEdition, readEdition } from '../../../../src/log/edition/read-edition.js';

const board = new Board(standard);
const printed = [...standard.squares, ...standard.news, ...standard.tips];
const squaresWhere = (test: (square: any) => unknown) => standard.squares.filter(test).map(({ number }) => number);

describe('the standard edition', () => {
  it('is valid, and leaves nothing to fill in', () => {
    expect(readEdition(standard)).toEqual({ edition: standard, hash: hashOfEdition(standard) });
  });

  it('G2: holds what the box holds', () => {
    const { squares, deeds, shares, news, tips } = standard;
    expect([squares, deeds, shares, news, tips].map(({ length }) => length)).toEqual([53, 19, 19, 18, 42]);
    const buildings = (kind: string) =>
      deeds.filter((deed) => deed.buildingPrice && board.group(deed.group).kind === kind).length;
    expect(['residential', 'business', 'industrial', 'other'].map(buildings)).toEqual([7, 8, 3, 0]);
  });

  it('keeps the amounts of the booklet', () => {
    expect(standard).toMatchObject({
      bank: 374_000,
      startingCash: 13_750,
      carPrice: 10_000,
      bonds: { count: 12 },
      note: { loan: 10_000, repayment: 11_000 },
      syndicate: { salary: 1_000, laps: 2 },
    });
    const big = board.share(standard.bigShare!);
    expect([big.price, board.group(big.group).kind]).toEqual([100_000, 'industrial']);
  });

  it('keeps the squares of the booklet, and adds nothing to them', () => {
    const [tip, interest, offer] = [
      { type: 'draw', deck: 'tips' },
      { type: 'interest', percent: 10 },
      { type: 'bond-offer' },
    ];
    expect(standard).toMatchObject({ startSquare: 1, jailSquare: 23, profitSquare: 39 });
    expect([1, 12, 17, 23, 39, 48, 50, 52, 53].map((square) => board.square(square).effects ?? [])).toEqual([
      [tip],
      [],
      [interest],
      [{ type: 'jail' }],
      [{ type: 'profit', perPip: 1_000 }, tip],
      [],
      [{ type: 'note' }],
      [offer, { type: 'bond-draw', prizes: [10_000, 5_000, 3_000] }],
      [interest, offer],
    ]);
    expect(squaresWhere(({ build }) => build)).toEqual([12, 48]);
    expect(squaresWhere(({ bank }) => bank)).toEqual([17, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53]);
    const { group } = board.deed(16);
    expect(standard.deeds.filter((deed) => deed.group === group).map(({ square }) => square)).toEqual([16, 18, 19]);
  });

  it('lets good and bad times change only profit, square 53 and dividends', () => {
    expect(board.card('good-times').lasting).toEqual({ profit: 200, sharedSquares: [53], dividends: 150 });
    expect(board.card('bad-times').lasting).toEqual({ profitDice: 'lower', dividends: 50 });
  });

  it('has one bonus share in each business and industrial group', () => {
    const groups = standard.groups.filter(({ kind }) => kind === 'business' || kind === 'industrial');
    expect(standard.shares.filter(({ bonus }) => bonus).map(({ group }) => group)).toEqual(groups.map(({ id }) => id));
  });

  it('uses all 24 effects and all 10 kinds of lasting news that version 1 of the rules knows', () => {
    const used = printed.flatMap(({ effects }) => allEffects(effects)).map(({ effect }) => effect.type);
    expect([new Set(used).size, board.needs.rulesVersion]).toEqual([24, 1]);
    expect(new Set(standard.news.flatMap(({ lasting }) => Object.keys(lasting ?? {}))).size).toBe(10);
  });

  it('has a text on every square that is no plot, and a colour of its own for each group', () => {
    expect(squaresWhere(({ text }) => !text)).toEqual(standard.deeds.map(({ square }) => square));
    expect(new Set(standard.groups.map(({ colour }) => colour)).size).toBe(standard.groups.length);
  });

  it.each([
    ['en', ',', /doubled/],
    ['da', '.', /fordobles/],
  ] as const)('states every amount of an effect in its %s text', (language, separator, doubled) => {
    const unstated = printed.flatMap(({ text, effects, lasting }: any) => {
      const words: string = text?.[language] ?? '';
      const stated = [
        ...(words.replaceAll(separator, '').match(/\d+/g) ?? []),
        ...(doubled.test(words) ? ['200'] : []),
      ];
      const amounts = JSON.stringify([effects, lasting], (key, value) => (key === 'dice' ? undefined : value)).match(
        /\d+/g,
      );
      return (amounts ?? []).filter((amount) => !stated.includes(amount)).map((amount) => `${amount} in "${words}"`);
    });
    expect(unstated).toEqual([]);
  });

  it('says that it is a reconstruction', () => {
    expect(standard.description).toEqual({
      en: expect.stringContaining('reconstruction'),
      da: expect.stringContaining('rekonstruktion'),
    });
  });
});
