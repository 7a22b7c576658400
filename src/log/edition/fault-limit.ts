import type { Fault } from '../../domain/edition/checks/fault.js';

export const MAX_FAULTS = 1_000;

/**
 * The first fault found at a place explains any others there. `isWhole` is false if the search was given up, and the
 * list then ends by saying so, as it does if it is cut off.
 */
export function listed(faults: Fault[], isWhole = true): Fault[] {
  const byPath = new Map<string, Fault>();
  for (const fault of faults) {
    if (!byPath.has(fault.path)) byPath.set(fault.path, fault);
    if (byPath.size > MAX_FAULTS) break;
  }
  const first = [...byPath.values()].slice(0, MAX_FAULTS);
  if (isWhole && byPath.size <= MAX_FAULTS) return first;
  return [...first, { path: '', code: 'past-limit', cause: { is: 'unlisted', listed: first.length } }];
}
