import { Clock } from '../../src/database/clock.js';

const { now } = Clock.prototype;
let skipped = 0;

/** Sets the time ahead for every service in this process, and leaves it running. `jest.restoreAllMocks` ends that. */
export function skip(ms: number) {
  skipped = (jest.isMockFunction(Clock.prototype.now) ? skipped : 0) + ms;
  jest.spyOn(Clock.prototype, 'now').mockImplementation(function (this: Clock) {
    return now.call(this) + skipped;
  });
}
