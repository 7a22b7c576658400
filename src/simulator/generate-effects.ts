import { between, oneOf, type Random } from '../bots/policy.js';
import { DECKS, type Amount, type Effect, type Lasting, type Scale } from '../domain/index.js';

/** What generated effects may refer to, and the size of a usual sum. */
export interface Setting {
  random: Random;
  squares: number;
  groups: string[];
  unit: number;
}

/** No generated news makes anything cheaper than this percentage of its price. */
export const LOWEST_SCALE = 50;
const MOST_NESTED = 2;

export function maybe<T>(random: Random, chance: number, value: T): T | undefined {
  return random() < chance ? value : undefined;
}

/** Makes only the one that is drawn. */
export function madeBy<T>(random: Random, makers: (() => T)[]): T {
  return oneOf(random, makers)();
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function someSum({ random, unit }: Setting): number {
  return between(random, 0, 10 * unit);
}

function someAmount(setting: Setting): Amount {
  const { random } = setting;
  if (random() < 0.3)
    return { percent: oneOf(random, [0, 7, 50, 100, 1_000]), of: oneOf(random, ['cash', 'shares'] as const) };
  return { sum: someSum(setting), per: maybe(random, 0.5, oneOf(random, ['building', 'car', 'share'] as const)) };
}

export function plainEffect(setting: Setting): Effect {
  const { random, squares, groups } = setting;
  const sum = someSum(setting);
  const group = maybe(random, 0.5, oneOf(random, groups));
  const land = maybe(random, 0.3, random() < 0.5);
  return oneOf<Effect>(random, [
    { type: 'receive', amount: someAmount(setting) },
    { type: 'receive', amount: { sum: 3 * sum } },
    { type: 'pay', amount: someAmount(setting) },
    { type: 'pay-each', sum },
    { type: 'collect-from-each', sum },
    { type: 'dividend', group },
    { type: 'pay-dividends', percent: between(random, 0, 100) },
    { type: 'interest', percent: oneOf(random, [3, 10, 1_000]) },
    { type: 'profit', perPip: sum },
    { type: 'note' },
    { type: 'bond-offer' },
    { type: 'bond-draw', prizes: [sum, someSum(setting), someSum(setting)] },
    { type: 'move-to', square: between(random, 1, squares), land },
    { type: 'move-by', steps: between(random, -squares, squares), land },
    { type: 'jail' },
    { type: 'miss-turns', turns: between(random, 1, 3) },
    { type: 'draw', deck: oneOf(random, DECKS) },
    { type: 'gain-bonus-share', group },
    { type: 'gain-bond' },
    { type: 'lose-car' },
    { type: 'lose-building' },
    { type: 'lose-share' },
  ]);
}

/** Holds at most five effects, three deep. */
function someEffect(setting: Setting, depth = 0): Effect {
  const { random } = setting;
  const kind = random();
  if (depth === MOST_NESTED || kind < 0.75) return plainEffect(setting);
  const inner = [someEffect(setting, depth + 1)];
  if (kind < 0.9) return { type: 'every-player', effects: inner };
  const byThrow = { throwAtLeast: between(random, 1, 12), dice: oneOf(random, [1, 2] as const) };
  const condition = random() < 0.5 ? byThrow : ({ has: 'car' } as const);
  return { type: 'if', condition, then: inner, else: maybe(random, 0.5, [plainEffect(setting)]) };
}

/** These set themselves off again, until the limit on effects stops them. */
const LOOPS: Effect[][] = [
  [{ type: 'move-by', steps: 0 }],
  [{ type: 'every-player', effects: [{ type: 'move-by', steps: 1 }] }],
  DECKS.map((deck) => ({ type: 'draw', deck })),
  [{ type: 'every-player', effects: DECKS.map((deck) => ({ type: 'draw', deck })) }],
];

export function someEffects(setting: Setting): Effect[] {
  const { random } = setting;
  return random() < 0.03 ? oneOf(random, LOOPS) : times(between(random, 1, 2), () => someEffect(setting));
}

export function someLasting({ random, squares }: Setting): Lasting {
  const scale = (): Scale | undefined =>
    maybe(random, 0.25, oneOf<Scale>(random, ['suspended', LOWEST_SCALE, 133, 300]));
  return {
    sharePrices: scale(),
    plotPrices: scale(),
    buildingPrices: scale(),
    rent: scale(),
    dividends: scale(),
    notes: scale(),
    profit: scale(),
    secondDie: maybe(random, 0.2, 'suspended'),
    profitDice: maybe(random, 0.2, 'lower'),
    sharedSquares: maybe(
      random,
      0.3,
      times(3, () => between(random, 1, squares)),
    ),
  };
}
