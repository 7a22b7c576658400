import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board } from '../../../src/domain/index.js';
import { pathOf } from '../../../src/modules/queries/move-path.js';

const size = standard.squares.length;

function path(effect: object, from: number, to: number, cause = 'card') {
  const tips = [{ id: 'drawn', effects: [effect] }];
  const board = new Board({ ...standard, tips } as never);
  const event = { type: 'piece-moved', data: { seat: 1, from, to, cause } };
  return pathOf(board, event as never, { lastCard: { card: 'drawn' }, news: null, players: [] } as never);
}

it('goes forwards and backwards round the end of the board', () => {
  expect(path({ type: 'move-by', steps: 3 }, size - 1, 2)).toEqual([size, 1, 2]);
  expect(path({ type: 'move-by', steps: -3 }, 2, size - 1)).toEqual([1, size, size - 1]);
});

it('is empty for a jump', () => {
  expect(path({ type: 'move-to', square: 5 }, 2, 5)).toEqual([]);
  for (const cause of ['jail', 'banker']) expect(path({ type: 'move-by', steps: 3 }, 2, 5, cause)).toEqual([]);
});
