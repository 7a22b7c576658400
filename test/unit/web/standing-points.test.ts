import { standingPoints } from '../../../web/src/review/standing-points.js';

it('leaves two mistakes and their undoing out of the chart', () => {
  const commands = ['turn-started', 'mistake', 'mistake', 'command-undone', 'command-undone', 'turn-started'];
  const story = commands
    .flatMap((event) =>
      ['command-accepted', event, 'command-completed'].map((type) => ({ type, undone: event === 'mistake' })),
    )
    .map((line, index) => ({ ...line, version: index + 1 }));
  const points = [3, 6, 9, 12, 15, 18].map((version) => ({ version }));
  expect(standingPoints(points, story)).toEqual([{ version: 3 }, { version: 18 }]);
});
