import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Else the heap grows to four times what is alive before it is collected.
  '--heap-growing-percent=30',
  // Else whatever waits for a commit is taken to be long-lived, and its like is put where only a full collection frees it.
  '--no-allocation-site-pretenuring',
  // Little survives a command, so more threads cost more to wake than they save.
  '--no-parallel-scavenge',
];

export function tuneHeap(): void {
  setFlagsFromString(FLAGS.join(' '));
}
