import { Inject, Injectable } from '@nestjs/common';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Caller } from '../../http/caller.js';
import { problem, type Problem } from '../../http/problem.js';
import { Metrics } from '../../observability/metrics.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';

function tooManyListeners(limit: number): Problem {
  return problem('too-many-listeners', LIMIT_TEXTS.listeners(limit), { members: { limit }, retryAfterSeconds: 5 });
}

/** Counts the streams and the waiting long polls of this process, whatever they follow. */
@Injectable()
export class ListenerLimits {
  private readonly listenersAt = new Map<string, number>();
  private listeners = 0;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly metrics: Metrics,
  ) {}

  /** Runs `work` at once in a listener's place, or refuses. */
  async hold<Result>({ address }: Caller, work: () => Promise<Result>): Promise<Result> {
    const { maxListeners, maxListenersPerAddress } = this.config;
    if (this.listeners >= maxListeners) throw tooManyListeners(maxListeners);
    if ((this.listenersAt.get(address) ?? 0) >= maxListenersPerAddress) throw tooManyListeners(maxListenersPerAddress);
    this.count(address, 1);
    try {
      return await work();
    } finally {
      this.count(address, -1);
    }
  }

  private count(address: string, change: 1 | -1): void {
    const there = (this.listenersAt.get(address) ?? 0) + change;
    if (there === 0) this.listenersAt.delete(address);
    else this.listenersAt.set(address, there);
    this.metrics.listeners.set((this.listeners += change));
  }
}
