import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { generateEdition } from '../../../../src/simulator/generate-edition.js';
import { seededRandom } from '../../../../src/simulator/seeded.js';
import { aGame } from '../../../support/a-game.js';
import { village } from '../../../support/village.js';

describe('a small edition', () => {
  it('is played by its own squares and amounts', () => {
    const game = aGame({ edition: village(), players: 2 });
    expect(game.seat(1)).toMatchObject({ square: 3, cash: 900 });

    // A six from square 3 stops on 8, where 2 and 3 give 5 pips of 20.
    game.play({ type: 'buy-plot', square: 4 }).roll(6, 2, 3).play('end-turn');
    expect(game.seat(1)).toMatchObject({ square: 8, cash: 900 - 200 + 100 });

    game.roll(1).play('end-turn');
    expect(game.each('cash')).toEqual([850, 850]);

    game.cards('stray-cow').roll(5);
    expect(game.seat(1)).toMatchObject({ square: 3, laps: 1, cash: 820 });
  });
});

describe('generated editions', () => {
  const editions = Array.from({ length: 200 }, (_, seed) => generateEdition(seededRandom(seed), { table: true }));

  it('are valid', () => {
    expect(editions.map(readEdition).filter((reading) => 'faults' in reading)).toEqual([]);
  });

  it('differ in size and in where they start', () => {
    expect(new Set(editions.map(({ squares }) => squares.length)).size).toBeGreaterThan(30);
    expect(new Set(editions.map(({ startSquare }) => startSquare)).size).toBeGreaterThan(20);
  });
});
