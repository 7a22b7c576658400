import { mostBytesIn, type LogSize } from '../../log/size.js';
import { SMALL_READ_EVENTS } from './workload.service.js';

const SMALL_READ_BYTES = 1024 * 1024;

/** What so many events of a log count as in `WorkloadService`. It is more than their number if they can be large. */
export function weightOf(size: LogSize, events: number): number {
  return Math.max(events, (mostBytesIn(size, events) * SMALL_READ_EVENTS) / SMALL_READ_BYTES);
}
