import { routeOf } from '../../../web/src/board/walk.js';
import { offersIn, routineMove } from '../../../web/src/play/routine.js';
import { linesSince } from '../../../web/src/play/since.js';
import { whyOf, type Reasons } from '../../../src/wording/analysis.js';
import { Words } from '../../../src/wording/words.js';

type Actions = Parameters<typeof routineMove>[0];
type Lines = Parameters<typeof linesSince>[0];

const listed = (...types: string[]) => types.map((type) => ({ command: { type }, label: type })) as Actions;

describe('rolling on', () => {
  test.each([
    [['roll', 'resign'], [], 'roll'],
    [['end-turn', 'mortgage', 'sell-plot', 'resign'], [], 'end-turn'],
    [['roll', 'buy-car'], [], undefined],
    [['roll', 'buy-car'], ['buy-car'], 'roll'],
    [['end-turn', 'buy-plot'], ['buy-plot'], undefined],
    [['pass', 'buy-bond'], [], undefined],
    [['roll', 'a-command-of-a-later-version'], [], undefined],
    [['mortgage', 'sell-plot'], [], undefined],
    [['resign'], [], undefined],
  ])('with %j listed and %j declined makes %s', (types, declined, move) => {
    expect(routineMove(listed(...types), declined)?.command.type).toBe(move);
  });

  test('declines what is offered beside the roll', () => {
    expect(offersIn(listed('roll', 'buy-car', 'mortgage', 'resign'))).toEqual(['buy-car']);
  });
});

test.each([
  [0.1981, 'It leaves you a 19.8% chance of winning, and another choice is about as good.'],
  [0.197, 'It leaves you a 19.8% chance of winning, against 19.7% for the best other choice.'],
])('advice sets a chance against %d only if the two read differently', (otherwise, why) => {
  const [goal] = listed('roll');
  const reasons = { goal, goalLabel: null, win: 0.1984, otherwise, rounds: 9, earns: 0, onceBuilt: 0, cash: 0 };
  expect(whyOf(new Words(null, {} as Words['board'], 'en'), reasons as Reasons)).toBe(why);
});

describe('a piece', () => {
  const at = (version: number, ...squares: number[]) => ({
    version,
    players: squares.map((square, index) => ({ seat: index + 1, square })),
  });
  const story = (...paths: (number[] | null)[]) =>
    paths.map((path, index) =>
      path
        ? { version: index + 1, type: 'piece-moved', seat: 1, path }
        : { version: index + 1, type: 'command-completed' },
    );

  test('walks its paths in order, also backwards, and no other piece moves', () => {
    const lines = story([4, 5], [4, 3, 2], null);
    expect([1, 2].map((seat) => routeOf(seat, at(0, 3, 2), at(3, 2, 2), lines))).toEqual([[4, 5, 4, 3, 2], []]);
  });

  test('walks to the square that sends it away, and jumps from there', () => {
    expect(routeOf(1, at(0, 3), at(3, 20), story([4, 5], [], null))).toEqual([4, 5, 20]);
  });

  test('takes its own path when two move', () => {
    const lines = story([4, 5], [7, 6, 5], null).map((line) => ({ ...line, seat: line.version }));
    expect([1, 2].map((seat) => routeOf(seat, at(0, 3, 8), at(3, 5, 5), lines))).toEqual([
      [4, 5],
      [7, 6, 5],
    ]);
  });

  test('jumps over several commands, and back in time', () => {
    const lines = story([4], null, [5], null);
    expect([routeOf(1, at(0, 3), at(4, 5), lines), routeOf(1, at(4, 5), at(0, 3), lines)]).toEqual([[5], [3]]);
  });
});

test('what happened since a turn leaves out that turn, this one and what the board shows', () => {
  const story = [
    ['seat:1', 'plot-bought'],
    ['seat:1', 'turn-started'],
    ['seat:2', 'dice-thrown'],
    ['seat:2', 'money-moved'],
    ['seat:2', 'turn-started'],
    ['seat:1', 'car-bought'],
  ].map(([actor, type], index) => ({ version: index + 1, actor, type, minor: false, undone: false })) as Lines;
  expect(linesSince(story, 1).map(({ version }) => version)).toEqual([4]);
  expect(linesSince(story, 1, 0).map(({ version }) => version)).toEqual([1, 4, 6]);
});
