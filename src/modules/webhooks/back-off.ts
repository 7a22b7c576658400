const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 4 * 3_600_000;
export const PATIENCE_DAYS = 3;

function pause(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
}

/**
 * How long to wait after so many failures in a row. Null once the patience is spent.
 * The pauses are added up, and no calendar is asked, so that an outage of ours does not count against the receiver.
 */
export function pauseAfter(failures: number): number | null {
  let waited = 0;
  for (let earlier = 1; earlier < failures; earlier++) waited += pause(earlier);
  return waited < PATIENCE_DAYS * 86_400_000 ? pause(failures) : null;
}
