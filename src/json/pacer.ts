import { setImmediate as nextTurn } from 'node:timers/promises';

/** Short, because a command takes several turns of the event loop and waits for a slice in each. */
const SLICE_MS = 1;
const PIECE_BYTES = 256 * 1024;

/** Cuts long work into slices, between which other games are served. Ends the work once `signal` is aborted. */
export class Pacer {
  private sliceBegan = performance.now();

  constructor(private readonly signal?: AbortSignal) {}

  /** For a loop so tight that even a `pause` that returns at once would slow it. */
  get isDue(): boolean {
    return this.signal?.aborted === true || performance.now() - this.sliceBegan >= SLICE_MS;
  }

  async pause(): Promise<void> {
    this.signal?.throwIfAborted();
    if (!this.isDue) return;
    await nextTurn();
    this.sliceBegan = performance.now();
  }
}

export async function* piecesOf(bytes: Buffer, pacer: Pacer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES);
    await pacer.pause();
  }
}
