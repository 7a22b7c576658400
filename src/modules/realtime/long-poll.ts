import type { LoggedEvent } from '../../log/logged-event.js';
import { gameNotFound } from '../games/problems.js';
import type { Listener } from './listener.js';

export const MAX_WAIT_SECONDS = 60;

/** The first wanted events to come. None if the time runs out, or the listener ends, before any do. */
export async function awaitEvents(
  listener: Listener,
  seconds: number,
  isWanted: (event: LoggedEvent) => boolean,
): Promise<LoggedEvent[]> {
  const deadline = performance.now() + seconds * 1000;
  while (!listener.ending && performance.now() < deadline) {
    const found = (await listener.next(deadline - performance.now())).filter(isWanted);
    if (found.length > 0) return found;
  }
  if (listener.ending === 'gone') throw gameNotFound();
  return [];
}
