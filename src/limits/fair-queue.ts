import pLimit, { type LimitFunction } from 'p-limit';
import type { Caller } from './caller.js';
import { Capacity, type CapacityLimits } from './capacity.js';

export interface FairQueueLimits {
  readonly running: { readonly perAddress: number; readonly inAll: number };
  /** For work that runs or waits. */
  readonly places: CapacityLimits;
}

/** Each address has a line of its own, and only the front of it joins the common one. So addresses take turns. */
export class FairQueue {
  private readonly common: LimitFunction;
  private readonly lines = new Map<string, LimitFunction>();
  private readonly places: Capacity;

  constructor(private readonly limits: FairQueueLimits) {
    this.common = pLimit(limits.running.inAll);
    this.places = new Capacity(limits.places);
  }

  /** Work whose caller has gone by its turn is not begun. */
  async run<Result>({ address, signal }: Caller, work: () => Promise<Result>): Promise<Result> {
    const unlessGone = (next: () => Promise<Result>) => (): Promise<Result> => {
      signal.throwIfAborted();
      return next();
    };
    this.places.take(address, 1);
    const line = this.lines.get(address) ?? pLimit(this.limits.running.perAddress);
    this.lines.set(address, line);
    try {
      return await line(unlessGone(() => this.common(unlessGone(work))));
    } finally {
      this.places.release(address, 1);
      if (this.places.heldBy(address) === 0) this.lines.delete(address);
    }
  }
}
