import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ApplicationEvents } from '../../common/application-events.js';
import { TokenBucket } from '../../common/token-bucket.js';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Text } from '../../domain/index.js';
import { bytesAdded } from '../../event-store/append.js';
import { APPENDED } from '../../event-store/event-store.js';
import { problem, type Problem } from '../../http/problem.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';

const HOUR_SECONDS = 3600;
const HOLD_BACK_MS = 60_000;
const REMEMBERED = 100_000;

const QUOTAS = {
  games: { limit: 10_000, unit: LIMIT_TEXTS.newGames },
  editions: { limit: 1000, unit: LIMIT_TEXTS.newEditions },
  clubs: { limit: 1000, unit: LIMIT_TEXTS.newClubs },
  members: { limit: 200_000, unit: LIMIT_TEXTS.newMembers },
  clubTokens: { limit: 10_000, unit: LIMIT_TEXTS.newClubTokens },
  bytes: {
    limit: 2 * 1024 ** 3,
    unit: LIMIT_TEXTS.storedBytes,
  },
  webhooks: { limit: 100, unit: LIMIT_TEXTS.newWebhooks },
  events: { limit: 10_000_000, unit: LIMIT_TEXTS.playedEvents },
} satisfies Record<string, { limit: number; unit: Text }>;

type Quota = keyof typeof QUOTAS;
export type Cost = Partial<Record<Quota, number>>;

/** Play is counted as it happens, so a new game only asks that the address is not in debt for it. */
const A_GAME: Cost = { games: 1, events: 0, bytes: 0 };

function partsOf(cost: Cost): [Quota, number][] {
  return Object.entries(cost) as [Quota, number][];
}

function spent(quota: Quota, seconds: number): Problem {
  const { limit, unit } = QUOTAS[quota];
  return problem('rate-limited', LIMIT_TEXTS.anHour(limit, unit, seconds), {
    members: { limit },
    retryAfterSeconds: seconds,
  });
}

/** What an address may create and store in an hour. Call it inside `IdempotencyService.once`, so that a repeat costs nothing. */
@Injectable()
export class QuotaService {
  private readonly buckets = new LRUCache<string, TokenBucket>({ max: REMEMBERED });
  /** The address that opened each game, and that pays for what is played in it. */
  private readonly openers = new LRUCache<string, string>({ max: REMEMBERED });
  private readonly off: boolean;

  constructor(@Inject(CONFIG) { rateLimit }: Config, events: ApplicationEvents) {
    this.off = rateLimit === null;
    events.on(APPENDED, (append) => {
      const address = this.openers.get(append.game);
      if (address !== undefined) this.charge(address, { events: append.events.length, bytes: bytesAdded(append) }, 1);
    });
  }

  /** Refuses early what `openGame` would refuse after much work. */
  checkRoomForGame(address: string): void {
    this.check(address, A_GAME);
  }

  /** `bytes` is the size of the log that is copied, if any. */
  async openGame<Opened extends { game: { id: string } }>(
    address: string,
    open: () => Promise<Opened>,
    bytes = 0,
  ): Promise<Opened> {
    const opened = await this.spend(address, { ...A_GAME, bytes }, open);
    if (!this.off) this.openers.set(opened.game.id, address);
    return opened;
  }

  /** When a game's bots and clock may go on: no sooner than a minute from `now`, if its opener is in debt for play. */
  holdBack(game: string, dueAt: string | null, now: string): string | null {
    const address = this.openers.get(game);
    if (dueAt === null || address === undefined) return dueAt;
    const isInDebt = (quota: Quota): boolean => this.bucket(address, quota).secondsUntil(0, performance.now()) > 0;
    if (!isInDebt('events') && !isInDebt('bytes')) return dueAt;
    return new Date(Math.max(Date.parse(dueAt), Date.parse(now) + HOLD_BACK_MS)).toISOString();
  }

  /** Paid beforehand, so that requests that come together cannot overdraw. Work that fails costs nothing. */
  async spend<Result>(address: string, cost: Cost, store: () => Promise<Result>): Promise<Result> {
    this.check(address, cost);
    this.charge(address, cost, 1);
    try {
      return await store();
    } catch (error) {
      this.charge(address, cost, -1);
      throw error;
    }
  }

  private check(address: string, cost: Cost): void {
    if (this.off) return;
    const waits = partsOf(cost).map(([quota, amount]) => ({
      quota,
      seconds: this.bucket(address, quota).secondsUntil(amount, performance.now()),
    }));
    const [longest] = waits.sort((a, b) => b.seconds - a.seconds);
    if (longest && longest.seconds > 0) throw spent(longest.quota, Math.ceil(longest.seconds));
  }

  private charge(address: string, cost: Cost, sign: 1 | -1): void {
    if (this.off) return;
    for (const [quota, amount] of partsOf(cost)) this.bucket(address, quota).charge(sign * amount, performance.now());
  }

  private bucket(address: string, quota: Quota): TokenBucket {
    const key = `${quota} ${address}`;
    let bucket = this.buckets.get(key);
    if (!bucket)
      this.buckets.set(key, (bucket = new TokenBucket(QUOTAS[quota].limit, HOUR_SECONDS, performance.now())));
    return bucket;
  }
}
