// A command runs through more code than a processor's caches hold. So commands that arrive together take each stage
// together, while its code is at hand. This is for speed alone: no result depends on the order.
import { setImmediate as nextTurn } from 'node:timers/promises';

let gathering: Promise<void> | null = null;

/** Waits for the requests that have already reached the process, and for no others. */
export function gather(): Promise<void> {
  return (gathering ??= nextTurn().then(() => {
    gathering = null;
  }));
}

/** Lets the commands that were gathered with this one finish the stage too. */
export function endOfStage(): Promise<void> {
  return Promise.resolve();
}
