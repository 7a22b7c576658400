import { constants, PerformanceObserver, type NodeGCPerformanceDetail } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Else whatever waits for a commit is taken to be long-lived, and its like is put where only a full collection frees it.
  '--no-allocation-site-pretenuring',
  // Little survives a command, so more threads cost more to wake than they save.
  '--no-parallel-scavenge',
];

const SMALL_HEAP_BYTES = 100e6;

/** V8 would let the heap grow fourfold between two full collections. One is costly even in a small heap, so that may double. */
function setGrowth(): void {
  const percent = getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES ? 100 : 30;
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

export function tuneHeap(): void {
  setFlagsFromString(FLAGS.join(' '));
  setGrowth();
  new PerformanceObserver((list) => {
    const kinds = list.getEntries().map((entry) => (entry.toJSON() as { detail: NodeGCPerformanceDetail }).detail.kind);
    if (kinds.includes(constants.NODE_PERFORMANCE_GC_MAJOR)) setGrowth();
  }).observe({ type: 'gc' });
}

/**
 * Optimising Prisma's query compiler takes some 70 MB that the allocator never gives back, and Prisma keeps what it has
 * compiled anyway. Not for the embedded database, which is WebAssembly too.
 */
export function leaveWasmUnoptimised(): void {
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}

/** By default V8 optimises much of the embedded database's code during its start, which then takes half as long again. */
export function optimiseWasmLate(): void {
  setFlagsFromString('--wasm-tiering-budget=100000000');
}
