import { Inject, Injectable } from '@nestjs/common';
import type { onRequestHookHandler, onRouteHookHandler } from 'fastify';
import { LRUCache } from 'lru-cache';
import { ApplicationEvents } from '../../common/application-events.js';
import { TokenBucket } from '../../common/token-bucket.js';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Text } from '../../domain/index.js';
import { bytesAdded, type Append } from '../../event-store/append.js';
import { APPENDED } from '../../event-store/event-store.js';
import { HttpCaller, type Caller } from '../../http/caller.js';
import { sendProblem } from '../../http/problem.filter.js';
import { problem, type Problem } from '../../http/problem.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { STORAGE_TEXTS } from '../../wording/service/storage.js';
import { bytesOnDisk, RECORD_BYTES, THING_BYTES } from './disk-bytes.js';
import { StorageService } from './storage.service.js';

const HOUR_SECONDS = 3600;
const HOLD_BACK_MS = 60_000;
const REMEMBERED = 100_000;
/** Enough for a hundred running games to be played to their end. */
const OVERDRAFT_BYTES = 250_000_000;

const COUNTS = {
  games: 10_000,
  editions: 1000,
  clubs: 1000,
  members: 200_000,
  clubTokens: 10_000,
  webhooks: 100,
  events: 10_000_000,
};

/** `bytes` are on disk. `overdraft` is the play that an address stores after its bytes are spent. */
type Quota = keyof typeof COUNTS | 'bytes' | 'overdraft';
/** `bytes` are those beyond what the counted things take themselves. */
export type Cost = Partial<Record<Quota, number>>;
export type Payer = Pick<Caller, 'address' | 'hasApiKey'>;

const UNITS: Record<Quota, Text> = {
  games: LIMIT_TEXTS.newGames,
  editions: LIMIT_TEXTS.newEditions,
  clubs: LIMIT_TEXTS.newClubs,
  members: LIMIT_TEXTS.newMembers,
  clubTokens: LIMIT_TEXTS.newClubTokens,
  webhooks: LIMIT_TEXTS.newWebhooks,
  events: LIMIT_TEXTS.playedEvents,
  bytes: LIMIT_TEXTS.storedBytes,
  overdraft: LIMIT_TEXTS.overdrawnBytes,
};

/** A full database takes none of these. It does take a new token, since a stolen one must be replaceable. */
const NEW_THINGS: readonly Quota[] = ['games', 'editions', 'clubs', 'members', 'webhooks'];

/** Play is counted as it happens, so a new game only asks that the address is not in debt for it. */
const A_GAME: Cost = { games: 1, events: 0 };

function partsOf(cost: Cost): [Quota, number][] {
  return Object.entries(cost) as [Quota, number][];
}

function withBytesOfThings(cost: Cost): Cost {
  const sizes: Cost = THING_BYTES;
  const bytes = partsOf(cost).reduce((sum, [quota, count]) => sum + count * (sizes[quota] ?? 0), cost.bytes ?? 0);
  return bytes === 0 ? cost : { ...cost, bytes };
}

function rateLimited(detail: Text, limit: number, retryAfterSeconds: number): Problem {
  return problem('rate-limited', detail, { members: { limit }, retryAfterSeconds });
}

/** What an address may create and store in an hour. Call it inside `IdempotencyService.once`, so that a repeat costs nothing. */
@Injectable()
export class QuotaService {
  private readonly buckets = new LRUCache<string, TokenBucket>({ max: REMEMBERED });
  /** The address that opened each game without a key, and that pays for what is played in it. */
  private readonly openers = new LRUCache<string, string>({ max: REMEMBERED });
  /** A quota that is lifted has none. */
  private readonly limits: Cost;

  constructor(
    @Inject(CONFIG) { rateLimit, quotaBytes }: Config,
    events: ApplicationEvents,
    private readonly storage: StorageService,
  ) {
    this.limits = {
      ...(rateLimit !== null && COUNTS),
      ...(quotaBytes !== null && { bytes: quotaBytes, overdraft: OVERDRAFT_BYTES }),
    };
    events.on(APPENDED, (append) => this.chargePlay(append));
  }

  /** Refuses early what `openGame` would refuse after much work. */
  async checkRoomForGame(payer: Payer): Promise<void> {
    await this.storage.checkRoom();
    if (!payer.hasApiKey) this.check(payer.address, withBytesOfThings(A_GAME));
  }

  /** `bytes` are those of the log that is copied, or of the members who are seated. */
  async openGame<Opened extends { game: { id: string } }>(
    payer: Payer,
    open: () => Promise<Opened>,
    bytes = 0,
  ): Promise<Opened> {
    const opened = await this.spend(payer, { ...A_GAME, bytes }, open);
    if (!payer.hasApiKey && partsOf(this.limits).length > 0) this.openers.set(opened.game.id, payer.address);
    return opened;
  }

  /** When a game's bots and clock may go on: no sooner than a minute from `now`, if its opener is in debt for play. */
  holdBack(game: string, dueAt: string | null, now: string): string | null {
    const address = this.openers.get(game);
    if (dueAt === null || address === undefined) return dueAt;
    if (!this.isInDebt(address, 'events') && !this.isInDebt(address, 'bytes')) return dueAt;
    return new Date(Math.max(Date.parse(dueAt), Date.parse(now) + HOLD_BACK_MS)).toISOString();
  }

  /** Slows the moves that an address sends itself, once it has overdrawn. So nobody can use a quota to stop an opponent. */
  readonly limitMoves: onRouteHookHandler = (route) => {
    if (route.method !== 'POST' || !route.url.startsWith('/v1/games/') || !this.limits.overdraft) return;
    const admit: onRequestHookHandler = (request, reply, done) => {
      const { address, hasApiKey } = new HttpCaller(reply);
      const refusal = hasApiKey ? undefined : this.refusalOf(address, { overdraft: 0 });
      if (refusal) sendProblem(refusal, request, reply);
      else done();
    };
    route.onRequest = [route.onRequest ?? [], admit].flat();
  };

  /** Paid beforehand, so that requests that come together cannot overdraw. Work that fails costs nothing. */
  async spend<Result>({ address, hasApiKey }: Payer, things: Cost, store: () => Promise<Result>): Promise<Result> {
    if (NEW_THINGS.some((thing) => things[thing])) await this.storage.checkRoom();
    if (hasApiKey) return store();
    const cost = withBytesOfThings(things);
    this.check(address, cost);
    this.charge(address, cost, 1);
    try {
      return await store();
    } catch (error) {
      this.charge(address, cost, -1);
      throw error;
    }
  }

  private chargePlay(append: Append): void {
    const address = this.openers.get(append.game);
    if (address === undefined) return;
    const { events, writes, idempotency } = append;
    // An answer is held as hex.
    const record = idempotency ? RECORD_BYTES + (idempotency.answer?.length ?? 0) / 2 : 0;
    const bytes = bytesOnDisk(bytesAdded(append), writes) + record;
    const overdraft = this.isInDebt(address, 'bytes') ? bytes : 0;
    this.charge(address, { events: events.length, bytes, overdraft }, 1);
  }

  private isInDebt(address: string, quota: Quota): boolean {
    return (this.bucket(address, quota)?.secondsUntil(0, performance.now()) ?? 0) > 0;
  }

  private check(address: string, cost: Cost): void {
    const refusal = this.refusalOf(address, cost);
    if (refusal) throw refusal;
  }

  private refusalOf(address: string, cost: Cost): Problem | undefined {
    const { bytes: most = Infinity } = this.limits;
    const { bytes = 0 } = cost;
    if (bytes > most) return rateLimited(STORAGE_TEXTS.pastWholeQuota(bytes, most), most, HOUR_SECONDS);
    const waits = partsOf(cost).map(([quota, amount]) => ({
      quota,
      seconds: Math.ceil(this.bucket(address, quota)?.secondsUntil(amount, performance.now()) ?? 0),
    }));
    const [longest] = waits.sort((a, b) => b.seconds - a.seconds);
    if (!longest?.seconds) return undefined;
    const limit = this.limits[longest.quota] ?? 0;
    return rateLimited(LIMIT_TEXTS.anHour(limit, UNITS[longest.quota], longest.seconds), limit, longest.seconds);
  }

  private charge(address: string, cost: Cost, sign: 1 | -1): void {
    for (const [quota, amount] of partsOf(cost)) this.bucket(address, quota)?.charge(sign * amount, performance.now());
  }

  private bucket(address: string, quota: Quota): TokenBucket | undefined {
    const limit = this.limits[quota];
    if (limit === undefined) return undefined;
    const key = `${quota} ${address}`;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = new TokenBucket(limit, HOUR_SECONDS, performance.now())));
    return bucket;
  }
}
