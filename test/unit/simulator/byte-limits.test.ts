import { Board } from '../../../src/domain/index.js';
import { standard } from '../../../src/domain/edition/standard/index.js';
import { playGame } from '../../../src/simulator/play-game.js';
import { eventBytes } from '../../../src/log/size.js';

const LOG_BYTES = 200_000;

jest.mock('../../../src/log/limits.js', () => ({
  ...jest.requireActual('../../../src/log/limits.js'),
  MAX_LOG_BYTES: 200_000,
}));

it('ends a simulated game at the very command that would pass the limit on a log’s bytes', () => {
  const { state, events } = playGame({
    seed: 1,
    board: new Board(standard),
    players: ['investor', 'random'],
    rounds: 120,
  });
  expect(state.ending.reason).toBe('size-limit');
  const kept = events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'command-accepted'),
  );
  const bytes = kept.reduce((total, event) => total + eventBytes(event), 0);
  // No command on this edition has as many as 20 events of 500 bytes.
  expect(bytes).toBeGreaterThan(LOG_BYTES - 10_000);
  expect(bytes).toBeLessThanOrEqual(LOG_BYTES);
});
