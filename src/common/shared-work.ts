interface Running<Result> {
  readonly result: Promise<Result>;
  readonly stop: AbortController;
  waiting: number;
}

/** Does a piece of work once for all who want it at the same time, and stops it when the last of them has gone. */
export class SharedWork<Result> {
  private readonly running = new Map<string, Running<Result>>();

  has(key: string): boolean {
    return this.running.has(key);
  }

  /** Joins the work with this key, or else begins it. It settles when the work does, also for a caller who has gone. */
  async share(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const shared = this.running.get(key) ?? this.begin(key, work);
    const forget = (): void => {
      if (this.running.get(key) === shared) this.running.delete(key);
    };
    const leave = (): void => {
      if (--shared.waiting > 0) return;
      forget();
      shared.stop.abort(signal.reason);
    };
    shared.waiting++;
    signal.addEventListener('abort', leave);
    try {
      return await shared.result;
    } finally {
      signal.removeEventListener('abort', leave);
      forget();
    }
  }

  private begin(key: string, work: (signal: AbortSignal) => Promise<Result>): Running<Result> {
    const stop = new AbortController();
    const begun = { result: work(stop.signal), stop, waiting: 0 };
    this.running.set(key, begun);
    return begun;
  }
}
