import type { Result } from '../../../src/league/result.js';
import { tableOf } from '../../../src/league/table.js';

/** Every way for so many to finish, from first to last: each shares the rank before, or has a new one. */
function finishes(players: number): number[][] {
  if (players === 1) return [[1]];
  return finishes(players - 1).flatMap((ranks) => [ranks.at(-1)!, players].map((rank) => [...ranks, rank]));
}

function result(place: string, ranks: Record<string, number>): Result {
  return {
    place,
    members: Object.entries(ranks).map(([member, rank]) => ({ member, rank, won: rank === 1, wealth: 0 })),
  };
}

const ALL = [2, 3, 4, 5, 6].flatMap(finishes);

it('gives new members the places that they finished in, whatever their seats, in all 62 ways to finish', () => {
  expect(new Set(ALL.map(String)).size).toBe(62);
  for (const ranks of ALL) {
    const seated = ranks.map((rank, index) => [`m${index}`, rank] as const);
    const { lines } = tableOf([result('a', Object.fromEntries(seated))]);
    const lineOf = (name: string) => lines.find(({ member }) => member === name)!;
    for (const [one, rank] of seated) {
      const compared = seated.map(([other]) => Math.sign(lineOf(one).rating - lineOf(other).rating));
      expect([ranks, lineOf(one).place, compared]).toEqual([
        ranks,
        rank,
        ranks.map((other) => Math.sign(other - rank)),
      ]);
    }
    for (let first = 1; first < ranks.length; first++) {
      const turned = [...seated.slice(first), ...seated.slice(0, first)].reverse();
      expect(tableOf([result('a', Object.fromEntries(turned))]).lines).toEqual(lines);
    }
  }
});

it('keeps members with like results in one place over many games', () => {
  const results = ALL.filter((ranks) => ranks.length === 5).map(([twins, a, b, c, d], number) =>
    result(String(100 + number), { left: twins, a, b, c, d, right: twins }),
  );
  expect(tableOf(results).lines.slice(0, 3)).toMatchObject([
    { member: 'right', place: 1 },
    { member: 'left', place: 1 },
    { place: 3 },
  ]);
});

it('counts in the order of the places, and says how far', () => {
  const results = [result('b', { early: 2, late: 1 }), result('a', { early: 1, late: 2 })];
  expect(tableOf(results)).toMatchObject({
    through: 'b',
    results: 2,
    lines: [{ member: 'late' }, { member: 'early' }],
  });
  expect(tableOf([])).toEqual({ through: null, results: 0, lines: [] });
});
