import type { Failure } from './post.js';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 4 * 3_600_000;
const LONGEST_RETRY_AFTER_MS = 86_400_000;
/** The most that is added to a pause, so that webhooks which failed together do not come back together. */
const JITTER = 0.2;
export const PATIENCE_DAYS = 3;
/** The status by which a receiver asks for no more messages. */
export const GONE = 410;

function pause(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
}

/**
 * How long to wait after so many failures in a row, of which this is the last. Null if there is to be no other try.
 * The pauses are added up, and no calendar is asked, so that an outage of ours does not count against the receiver.
 */
export function pauseAfter(
  failures: number,
  { status, retryAfterSeconds = 0 }: Pick<Failure, 'status' | 'retryAfterSeconds'>,
  chance: number = Math.random(),
): number | null {
  let waited = 0;
  for (let earlier = 1; earlier < failures; earlier++) waited += pause(earlier);
  if (status === GONE || waited >= PATIENCE_DAYS * 86_400_000) return null;
  const asked = Math.min(retryAfterSeconds * 1000, LONGEST_RETRY_AFTER_MS);
  return Math.round(Math.max(pause(failures), asked) * (1 + JITTER * chance));
}
