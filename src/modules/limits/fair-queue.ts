import pLimit, { type LimitFunction } from 'p-limit';
import type { Caller } from '../../http/caller.js';
import { Capacity, type CapacityLimits } from './capacity.js';

export interface FairQueueLimits {
  readonly running: { readonly perAddress: number; readonly inAll: number };
  /** For work that runs or waits. */
  readonly places: CapacityLimits;
}

/** Whom work waits for: a caller, or a part of the service that has a line of its own. */
export interface Asker extends Pick<Caller, 'address' | 'signal'> {
  /** Another limit bounds such askers, so it is never refused. */
  readonly isAdmitted?: boolean;
}

/** Each address has a line of its own, and only the front of it joins the common one. So addresses take turns. */
export class FairQueue {
  private readonly common: LimitFunction;
  private readonly lines = new Map<string, LimitFunction>();
  private readonly places: Capacity;
  private readonly admitted = new WeakSet<Asker>();

  constructor(private readonly limits: FairQueueLimits) {
    this.common = pLimit(limits.running.inAll);
    this.places = new Capacity(limits.places);
  }

  /** For a request that another limit has let in. It will wait, but never be refused. */
  admit(caller: Asker): void {
    this.admitted.add(caller);
  }

  /** Only a request's first work can be refused, so none breaks off halfway. None is begun for a caller who has gone. */
  async run<Result>(caller: Asker, work: () => Promise<Result>): Promise<Result> {
    const { address, signal } = caller;
    const unlessGone = (next: () => Promise<Result>) => (): Promise<Result> => {
      signal.throwIfAborted();
      return next();
    };
    if (caller.isAdmitted || this.admitted.has(caller)) this.places.add(address, 1);
    else this.places.take(address, 1);
    this.admit(caller);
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
