import { ClockService } from '../../src/database/clock.service.js';

const { now } = ClockService.prototype;
let skipped = 0;

/** Sets the time ahead for every service in this process, and leaves it running. `jest.restoreAllMocks` ends that. */
export function skip(ms: number) {
  skipped = (jest.isMockFunction(ClockService.prototype.now) ? skipped : 0) + ms;
  jest.spyOn(ClockService.prototype, 'now').mockImplementation(function (this: ClockService) {
    return now.call(this) + skipped;
  });
}
