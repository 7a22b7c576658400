import { setFlagsFromString } from 'node:v8';

/**
 * V8 would let the heap grow to four times what is alive before it collects. It would also take whatever waits for a
 * commit to be long-lived, and from then on allocate its like where only a full collection frees it.
 */
export function tuneHeap(): void {
  setFlagsFromString('--heap-growing-percent=30 --no-allocation-site-pretenuring');
}
