import { setImmediate as nextTurn } from 'node:timers/promises';

/** Short, because a command takes several turns of the event loop and waits for a slice in each. */
const SLICE_MS = 1;

/** Cuts long work into slices, between which other games are served. */
export class Pacer {
  private sliceBegan = performance.now();

  async pause(): Promise<void> {
    if (performance.now() - this.sliceBegan < SLICE_MS) return;
    await nextTurn();
    this.sliceBegan = performance.now();
  }
}
