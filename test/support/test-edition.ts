import type { Card, Deed, Edition, Effect, Group, Share, Square, Text } from '../../src/domain/index.js';

// The standard layout with round figures. Rule tests are worked out from these, so they must never be tuned.

const named = (name: string): Text => ({ en: name, da: name });

const RESIDENTIAL = {
  price: 2_000,
  buildingPrice: 3_000,
  unbuilt: { rent: 500, loan: 1_000, redemption: 1_100, buyBack: 1_500 },
  built: { rent: 4_000, loan: 2_500, redemption: 2_750, buyBack: 3_500 },
};
const BUSINESS = {
  price: 8_000,
  buildingPrice: 10_000,
  unbuilt: { rent: 2_000, loan: 4_000, redemption: 4_400, buyBack: 6_000 },
  built: { rent: 15_000, loan: 9_000, redemption: 9_900, buyBack: 13_000 },
};
const INDUSTRIAL = {
  price: 15_000,
  buildingPrice: 30_000,
  unbuilt: { rent: 4_000, loan: 7_000, redemption: 7_700, buyBack: 10_000 },
  built: { rent: 40_000, loan: 20_000, redemption: 22_000, buyBack: 30_000 },
};
const CAR_PARK = { price: 4_000, unbuilt: { rent: 1_000 }, rentFrom: 'car-owners' } as const;
const TERMS = { residential: RESIDENTIAL, business: BUSINESS, industrial: INDUSTRIAL, other: CAR_PARK };

const GROUPS: [id: string, kind: Group['kind'], squares: number[], ordinaryShares: number][] = [
  ['lanes', 'residential', [2, 3, 5], 0],
  ['gardens', 'residential', [7, 8], 0],
  ['villas', 'residential', [10, 11], 0],
  ['parking', 'other', [14], 0],
  ['shops', 'business', [16, 18, 19], 3],
  ['hotels', 'business', [21, 22], 3],
  ['offices', 'business', [26, 27, 29], 3],
  ['works', 'industrial', [33, 35, 37], 5],
];

const TIP: Effect = { type: 'draw', deck: 'tips' };
const INTEREST: Effect = { type: 'interest', percent: 10 };
const EFFECTS: [squares: number[], effects: Effect[]][] = [
  [[1, 4, 9, 15, 24, 30, 36, 49], [TIP]],
  [[6, 20, 31, 45], [{ type: 'draw', deck: 'news' }]],
  [[13, 25, 32, 42, 47], [{ type: 'dividend' }]],
  [[17], [INTEREST]],
  [[23], [{ type: 'jail' }]],
  [[39], [{ type: 'profit', perPip: 1_000 }, TIP]],
  [[41], [{ type: 'pay', amount: { percent: 10, of: 'shares' } }]],
  [[44], [{ type: 'pay-dividends', percent: 20 }]],
  [[50], [{ type: 'note' }]],
  [[52], [{ type: 'bond-offer' }, { type: 'bond-draw', prizes: [10_000, 5_000, 3_000] }]],
  [[53], [INTEREST, { type: 'bond-offer' }]],
];

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

function square(number: number): Square {
  const effects = EFFECTS.find(([squares]) => squares.includes(number))?.[1];
  return {
    number,
    name: named(`Square ${number}`),
    ...(number === 17 && { bank: 'branch' }),
    ...(number >= 40 && { bank: 'head-office' }),
    ...((number === 12 || number === 48) && { build: true }),
    ...(effects && { effects }),
  };
}

/** `shops-1` to `shops-3` and `shops-bonus`, which the bank does not buy back. */
function sharesIn(group: string, ordinary: number): Share[] {
  if (ordinary === 0) return [];
  const share = (id: string): Share => ({ id, group, name: named(id), price: 10_000 });
  return [
    ...upTo(ordinary).map((number) => ({ ...share(`${group}-${number}`), dividend: 2_000, buyBack: 8_000 })),
    { ...share(`${group}-bonus`), dividend: 1_000, bonus: true },
  ];
}

/** Cards by id, without their wording. */
export type Cards = Record<string, Pick<Card, 'effects' | 'lasting'>>;

function deck(cards: Cards): Card[] {
  return Object.entries(cards).map(([id, card]) => ({ id, title: named(id), text: named(id), ...card }));
}

/** Cards that do nothing: `blank-tip-1` and so on. */
function blanks(kind: string, count: number): Cards {
  return Object.fromEntries(upTo(count).map((number) => [`blank-${kind}-${number}`, {}]));
}

const NEWS: Cards = {
  'good-times': { lasting: { profit: 200, dividends: 200, sharedSquares: [53] } },
  'bad-times': { lasting: { profitDice: 'lower', dividends: 50 } },
  'grand-bond-draw': {
    effects: [
      { type: 'every-player', effects: [{ type: 'bond-offer' }] },
      { type: 'bond-draw', prizes: [25_000, 10_000, 5_000] },
    ],
  },
};

export interface Additions {
  news?: Cards;
  tips?: Cards;
  /** Effects in place of a square's own. */
  squares?: Record<number, Effect[]>;
}

export function testEdition({ news = {}, tips = {}, squares = {} }: Additions = {}): Edition {
  return {
    format: 1,
    name: named('Test edition'),
    bank: 374_000,
    startingCash: 13_750,
    carPrice: 10_000,
    startSquare: 1,
    profitSquare: 39,
    jailSquare: 23,
    bigShare: 'big',
    bonds: { count: 12, price: 100 },
    note: { loan: 10_000, repayment: 11_000 },
    syndicate: { salary: 1_000, laps: 2 },
    groups: GROUPS.map(([id, kind]) => ({ id, kind, name: named(id), colour: '#336699' })),
    squares: upTo(53).map((number) => ({ ...square(number), ...(squares[number] && { effects: squares[number] }) })),
    deeds: GROUPS.flatMap(([group, kind, plots]) => plots.map((on): Deed => ({ square: on, group, ...TERMS[kind] }))),
    shares: [
      ...GROUPS.flatMap(([group, , , ordinary]) => sharesIn(group, ordinary)),
      { id: 'big', group: 'works', name: named('big'), price: 100_000, dividend: 30_000, buyBack: 70_000 },
    ],
    news: deck({ ...NEWS, ...blanks('news', 4), ...news }),
    tips: deck({ ...blanks('tip', 8), ...tips }),
  };
}
