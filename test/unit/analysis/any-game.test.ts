import { adviceFor, chancesIn, findingsIn } from '../../../src/analysis/index.js';
import { Board, decide, seatHolder } from '../../../src/domain/index.js';
import { generateEdition } from '../../../src/simulator/generate-edition.js';
import { moveByMove } from '../../../src/simulator/play-game.js';
import { seededChance, seededRandom } from '../../../src/simulator/seeded.js';
import { someTiming } from '../../../src/simulator/timing.js';

const ROUNDS = 5;
const total = (numbers: readonly number[]) => numbers.reduce((sum, one) => sum + one, 0);

/** Each version of the rules with each number of players. Time passes in every other game. */
const tables = Array.from({ length: 15 }, (_, seed) => {
  const [rulesVersion, size, random] = [1 + (seed % 3), 2 + (seed % 5), seededRandom(seed)];
  const board = new Board(generateEdition(random, { rulesVersion }));
  const players = Array.from({ length: size }, (_, place) => (place % 2 === 0 ? 'random' : 'investor'));
  const timing = seed % 2 === 0 ? someTiming(random, size, ROUNDS) : undefined;
  return { seed, rulesVersion, size, board, players, rounds: ROUNDS, timing };
});

it.each(tables)('judges a generated edition, with $size players under version $rulesVersion', (table) => {
  const { board, seed } = table;
  const log = [];
  const moves = moveByMove(table, ({ events }) => log.push(...events));
  let step = moves.next();
  for (; !step.done; step = moves.next()) {
    const { state } = step.value;
    const chances = chancesIn({ state, board });
    expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
    expect(total(chances)).toBeCloseTo(1, 9);
    if (state.attendance.paused) continue;

    const { seat } = state.awaiting!;
    const advice = adviceFor({ state, board }, seat, 'en');
    const wins = advice.map(({ win }) => win);
    expect(wins).toEqual(wins.toSorted((a, b) => b - a));
    const circumstances = { board, actor: seatHolder(seat), at: state.at, chance: seededChance(seed) };
    const refused = advice.filter(({ command }) => 'refusal' in decide(state, command, circumstances));
    expect(refused).toEqual([]);
    expect(advice.map(({ why }) => why).join()).not.toMatch(/NaN|undefined|Infinity/);
  }

  const { items } = findingsIn(board, log);
  expect(Math.max(...items.map(({ play }) => play))).toBeLessThanOrEqual(0);
  expect(total(items.map(({ result }) => result))).toBeCloseTo(1, 9);
  expect(total(items.map(({ luck }) => luck))).toBeCloseTo(0, 9);
  expect(total(items.map(({ play, others }) => play + others))).toBeCloseTo(0, 9);
});
