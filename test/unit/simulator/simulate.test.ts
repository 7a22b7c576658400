import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board, fold } from '../../../src/domain/index.js';
import { playGame } from '../../../src/simulator/play-game.js';
import { seededChance } from '../../../src/simulator/seeded.js';
import { simulate } from '../../../src/simulator/simulate.js';
import { tableFor, type Plan } from '../../../src/simulator/tables.js';
import { countUsage } from '../../../src/simulator/usage.js';
import { aGame, seat } from '../../support/a-game.js';
import { village } from '../../support/village.js';

const board = new Board(standard);
const PLAN: Plan = {
  games: 1,
  seed: 1,
  rounds: 120,
  board,
  bots: ['investor', 'random'],
  rules: {},
  rotate: false,
  mixed: false,
  generated: 0,
  resignations: 0,
};

describe('a simulated game', () => {
  it('is decided by its seed, and its log folds to its state', () => {
    const [game, again, other] = [7, 7, 8].map((seed) => playGame(tableFor({ ...PLAN, rounds: 15 }, seed)));
    expect(again).toEqual(game);
    expect(other!.events.slice(1)).not.toEqual(game!.events.slice(1));
    expect(fold(null, game!.events)).toEqual(game!.state);
  });

  it('throws every pair of dice about equally often', () => {
    const [chance, { state }] = [seededChance(1), aGame()];
    const counts = Array(36).fill(0);
    for (let draw = 0; draw < 72_000; draw += 2)
      counts[6 * chance.die(draw, state) + chance.die(draw + 1, state) - 7]++;
    // 1,000 each, give or take four standard deviations.
    expect(counts.filter((count) => Math.abs(count - 1_000) > 125)).toEqual([]);
  });
});

describe('a run of games', () => {
  it('ranks the bots, and gives each game one win', () => {
    const { bots, seats, failures } = simulate({
      ...PLAN,
      games: 12,
      rotate: true,
      bots: ['investor', 'cautious', 'random'],
    });
    expect(failures).toEqual([]);
    expect(bots.investor!.wins).toBeGreaterThan(bots.random!.wins);
    expect(seats[1]!.wins + seats[2]!.wins + seats[3]!.wins).toBeCloseTo(12);
  });

  it('mixes tables, editions and resignations without a failure', () => {
    const report = simulate({ ...PLAN, games: 120, rounds: 15, mixed: true, generated: 70, resignations: 30 });
    expect(report).toMatchObject({ games: 120, failures: [] });
    expect(Object.keys(report.seats)).toHaveLength(6);
    expect(report.incidents.resignation).toBeGreaterThan(0);
    expect(report.usage.games).toBeLessThan(60);
  });

  it('finds with greedy players that versions 1 and 2 are unfair, and version 3 not', () => {
    const plan: Plan = { ...PLAN, games: 40, rounds: 20, generated: 100, resignations: 50, rules: { syndicates: 10 } };
    const [first, second, third] = [1, 2, 3].map((rulesVersion) =>
      simulate({ ...plan, bots: ['greedy', 'greedy', 'random'], rulesVersion }),
    );
    expect([first!.failures, second!.failures, third!.failures]).toEqual([[], [], []]);
    expect(first!.incidents['unfair-outcome']).toBeGreaterThan(0);
    expect(second!.incidents['unfair-outcome']).toBeGreaterThan(0);
    expect(third!.incidents['syndicate-dissolved']).toBeGreaterThan(0);
  });

  it('lets time pass in half of the mixed games, and in no others unless asked', () => {
    const timedOf = (plan: Partial<Plan>) =>
      Array.from({ length: 100 }, (_, seed) => tableFor({ ...PLAN, ...plan }, seed)).filter(({ timing }) => timing)
        .length;
    expect([timedOf({}), timedOf({ timed: 100 }), timedOf({ mixed: true, timed: 0 })]).toEqual([0, 100, 0]);
    // Give or take four standard deviations.
    expect(Math.abs(timedOf({ mixed: true }) - 50)).toBeLessThanOrEqual(20);
  });

  it('lets the clock answer for a player who stalls, until the minutes are up', () => {
    const timing = { minutes: 2, turnSeconds: 30, autoEndTurn: false, stallChances: [1, 0], finishChance: 0 };
    const { state, events } = playGame({ ...tableFor(PLAN, 1), timing });
    expect(new Set(events.map(({ actor }) => actor))).toEqual(new Set(['host', 'clock', 'seat:2']));
    expect(state.ending).toMatchObject({ reason: 'minutes', at: '2000-01-01T00:02:00.000Z' });
  });

  it('finds in timed games that the endings of version 2 are unfair, and those of version 3 not', () => {
    const plan: Plan = {
      ...PLAN,
      games: 40,
      rounds: 15,
      mixed: true,
      generated: 100,
      timed: 100,
      rules: { syndicates: 0 },
    };
    const [second, third] = [2, 3].map((rulesVersion) => simulate({ ...plan, rulesVersion }));
    expect([second!.failures, third!.failures]).toEqual([[], []]);
    expect(second!.incidents['unfair-outcome']).toBeGreaterThan(0);
    expect(third!.incidents['unfair-outcome']).toBe(0);
    expect(Object.keys(third!.endings)).toEqual(expect.arrayContaining(['minutes', 'banker', 'rounds']));
  });

  it('gives the seed of a game that breaks an invariant, and stops after twenty', () => {
    const { games, failures } = simulate({
      ...PLAN,
      games: 50,
      seed: 41,
      board: new Board({ ...village(), startingCash: 0.5 }),
    });
    expect([games, failures.length]).toEqual([0, 20]);
    expect(failures[0]).toEqual({ seed: 41, error: expect.stringContaining('holds 0.5') });
  });
});

it('counts the use and return of squares, deeds, shares and cards', () => {
  const game = aGame({ edition: standard, players: 2, rules: { startingCash: 50_000 } }).with(seat(1), { square: 43 });
  game
    .play({ type: 'buy-plot', square: 16 }, { type: 'buy-share', share: 'market-stores' })
    .landOn(13)
    .play('end-turn');
  game.landOn(16).play('end-turn').draw('export-order', 1, 2);
  const { usage, add } = countUsage(board);
  const drawn = game.log.find(({ type }) => type === 'card-drawn')!;
  add({ events: game.log, sources: new Map([[drawn.version + 1, { card: 'export-order', deck: 'tips' }]]) });
  expect(usage.squares).toContainEqual({ square: 13, landings: 1, net: 4_000 });
  expect(usage.deeds).toContainEqual({ square: 16, bought: 1, built: 0, spent: 6_000, rent: 1_500 });
  expect(usage.shares).toContainEqual({
    share: 'market-stores',
    bought: 1,
    granted: 0,
    spent: 20_000,
    dividends: 4_000,
  });
  expect(usage.cards).toContainEqual({ card: 'export-order', drawn: 1, net: 1_500 });
});
