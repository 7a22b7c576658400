import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../common/periodic-task.js';
import type { Config } from '../../config/config.js';
import { CONFIG, LOGGER } from '../../config/injection.js';
import { logUnlessAway } from '../../database/errors.js';
import type { Caller } from '../../http/caller.js';
import { problem, Problem, shuttingDown } from '../../http/problem.js';
import { Metrics } from '../../observability/metrics.service.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { HiddenGamesRepository } from '../auth/hidden-games.repository.js';
import type { TokenUse } from '../auth/token.repository.js';
import { TokenService } from '../auth/token.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { Subscription, type Source } from './subscription.js';

/** How long a dead token's stream can stay open. It is given nothing meanwhile. */
const TOKEN_CHECK_MS = 1000;

/** What a subscription lasts no longer than. */
export interface Right {
  /** It must stay live. */
  token: TokenUse | null;
  /** A game that is followed with no token. It must not become hidden. */
  strangerAt?: string;
}

/** What a caller wants to follow. */
export interface Following<Item, Position> extends Right {
  source: Source<Item, Position>;
  from: Position;
}

function tooManyListeners(limit: number): Problem {
  return problem('too-many-listeners', LIMIT_TEXTS.listeners(limit), { members: { limit }, retryAfterSeconds: 5 });
}

/** Holds the streams and the waiting long polls of this process, whatever they follow. */
@Injectable()
export class SubscriptionService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly open = new Set<Pick<Subscription<unknown, unknown>, 'checkToken' | 'end'>>();
  private readonly openAt = new Map<string, number>();
  private readonly tokenCheck: PeriodicTask;
  private stopped = false;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(LOGGER) logger: Logger,
    private readonly metrics: Metrics,
    private readonly tokens: TokenService,
    private readonly hidden: HiddenGamesRepository,
    private readonly workload: WorkloadService,
  ) {
    const checkAll = async (): Promise<void> =>
      void (await Promise.all(Array.from(this.open, (one) => one.checkToken())));
    this.tokenCheck = new PeriodicTask(TOKEN_CHECK_MS, checkAll, logUnlessAway(logger, 'Tokens could not be checked'));
  }

  onApplicationBootstrap(): void {
    this.tokenCheck.within(TOKEN_CHECK_MS);
  }

  onModuleDestroy(): Promise<void> {
    this.stopped = true;
    for (const subscription of this.open) subscription.end('stopping');
    return this.tokenCheck.stop();
  }

  /** Runs `work` with a subscription, which ends if the caller hangs up, its token dies or the instance stops. */
  async subscribe<Item, Position, Result>(
    caller: Caller,
    { source, from, token, strangerAt }: Following<Item, Position>,
    work: (subscription: Subscription<Item, Position>) => Promise<Result>,
  ): Promise<Result> {
    const { address, signal } = caller;
    this.checkRoom(address);
    this.workload.admit(caller);
    const subscription = new Subscription(source, from, () => this.holds({ token, strangerAt }));
    if (signal.aborted) subscription.end('left');
    signal.addEventListener('abort', () => subscription.end('left'));
    const unwatch = source.watch(subscription);
    this.open.add(subscription);
    this.count(address, 1);
    try {
      return await work(subscription);
    } finally {
      unwatch();
      this.open.delete(subscription);
      this.count(address, -1);
    }
  }

  private async holds({ token, strangerAt }: Right): Promise<boolean> {
    if (token) return this.tokens.isLive(token);
    return strangerAt === undefined || !(await this.hidden.has(strangerAt));
  }

  private checkRoom(address: string): void {
    const { maxListeners, maxListenersPerAddress } = this.config;
    if (this.stopped) throw shuttingDown();
    if (this.open.size >= maxListeners) throw tooManyListeners(maxListeners);
    if ((this.openAt.get(address) ?? 0) >= maxListenersPerAddress) throw tooManyListeners(maxListenersPerAddress);
  }

  private count(address: string, change: 1 | -1): void {
    const there = (this.openAt.get(address) ?? 0) + change;
    if (there === 0) this.openAt.delete(address);
    else this.openAt.set(address, there);
    this.metrics.listeners.set(this.open.size);
  }
}
