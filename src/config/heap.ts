import { setFlagsFromString } from 'node:v8';

/** Else the heap grows to four times what is alive before it is collected. docs/performance.md has the saving. */
export function tuneHeap(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
