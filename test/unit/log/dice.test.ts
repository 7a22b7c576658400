import { SeededChance } from '../../../src/log/seeds.js';
import { chiSquareTail, testDice } from '../../../src/verify/survey/dice.js';

describe('the test of the dice', () => {
  // The critical values of the chi-square distribution with 5 degrees of freedom, as any table has them.
  it.each([
    [0, 1],
    [1.1455, 0.95],
    [4.3515, 0.5],
    [11.0705, 0.05],
    [15.0863, 0.01],
    [20.515, 0.001],
  ])('gives %d the tail %d', (statistic, p) => expect(chiSquareTail(statistic) / p).toBeCloseTo(1, 3));

  it('claims no p below what it can compute', () => {
    expect([69, 71, 1e6].map(chiSquareTail)).toEqual([1e-12, 1e-12, 1e-12]);
  });

  it('adds games up by seat, and allows for having made several tests', () => {
    const [all, first, second, third] = testDice([
      { 1: [5, 5, 5, 5, 5, 5], 2: [6, 8, 8, 8, 8, 22] },
      { 1: [5, 5, 5, 5, 5, 5], 3: [0, 0, 0, 0, 0, 0] },
    ]);
    // (16 + 4 × 4 + 144) / 10, and the same differences over 20.
    expect([all.chiSquare, first.chiSquare, second.chiSquare]).toEqual([8.8, 0, 17.6].map((x) => expect.closeTo(x)));
    expect(all).toMatchObject({ seat: null, dice: 120, faces: [16, 18, 18, 18, 18, 32] });
    expect([second.adjustedP, all.adjustedP, first.adjustedP]).toEqual([3 * second.p!, 2 * all.p!, 1]);
    expect(third).toMatchObject({ seat: 3, p: null });
  });

  it('makes no test of fewer than 30 dice', () => {
    expect(testDice([{ 1: [0, 0, 0, 0, 0, 29] }])[0]).toMatchObject({ dice: 29, p: null, adjustedP: null });
    expect(testDice([{ 1: [0, 0, 0, 0, 0, 30] }])[0]).toMatchObject({ chiSquare: 150, p: 1e-12 });
  });

  it('blames fair dice no more often than it says', () => {
    const audits = Array.from({ length: 500 }, (_, audit) => {
      const chance = new SeededChance(String(audit));
      const throws = { 1: [0, 0, 0, 0, 0, 0], 2: [0, 0, 0, 0, 0, 0], 3: [0, 0, 0, 0, 0, 0] };
      for (let draw = 0; draw < 90; draw++) throws[(draw % 3) + 1][chance.die(draw, { players: [] } as never) - 1]++;
      return testDice([throws]);
    });
    const share = (isBlamed) => audits.filter(isBlamed).length / audits.length;
    // Three standard errors are 0.04.
    expect(share(([all]) => all.p < 0.1)).toBeGreaterThan(0.06);
    expect(share(([all]) => all.p < 0.1)).toBeLessThan(0.14);
    expect(share((tests) => tests.some(({ adjustedP }) => adjustedP < 0.1))).toBeLessThan(0.14);
    expect(share((tests) => tests.some(({ p }) => p < 0.1))).toBeGreaterThan(0.2);
  });
});
