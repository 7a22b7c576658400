import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest, onRequestHookHandler, onResponseHookHandler } from 'fastify';
import { LRUCache } from 'lru-cache';
import { TokenBucket } from '../../common/token-bucket.js';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { addressOf } from '../../http/address.js';
import { bearerToken } from '../../http/bearer.js';
import { sendProblem } from '../../http/problem.filter.js';
import { problem, type Problem } from '../../http/problem.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';

const REMEMBERED_CALLERS = 100_000;
/** A caller may use this many seconds' worth of requests at once. */
const BURST_SECONDS = 3;

export function requestBucket(perSecond: number, now: number): TokenBucket {
  return new TokenBucket(perSecond * BURST_SECONDS, BURST_SECONDS, now);
}

function rateLimited(limit: number): Problem {
  return problem('rate-limited', LIMIT_TEXTS.aSecond(limit), { members: { limit }, retryAfterSeconds: 1 });
}

/** Only a game's and a club's own routes check a token, so only there does one count. */
function gameToken(request: FastifyRequest): string | null {
  if (!/^\/v1\/(games|clubs)\/:id/.test(request.routeOptions.url ?? '')) return null;
  const token = bearerToken(request) ?? (request.query as { token?: unknown }).token;
  return typeof token === 'string' ? token : null;
}

/**
 * A token gets a bucket of its own once a request with it has succeeded. All other requests count against their
 * address, so an invented token gains nothing, and no request waits for the database to be counted.
 */
@Injectable()
export class RateLimitService {
  private readonly tokens = new LRUCache<string, TokenBucket>({ max: REMEMBERED_CALLERS });
  private readonly addresses = new LRUCache<string, TokenBucket>({ max: REMEMBERED_CALLERS });

  constructor(@Inject(CONFIG) private readonly config: Config) {}

  readonly admit: onRequestHookHandler = (request, reply, done) => {
    const { rateLimit } = this.config;
    if (rateLimit === null || request.routeOptions.url?.startsWith('/health') || this.admits(request, rateLimit))
      done();
    else sendProblem(rateLimited(rateLimit), request, reply);
  };

  readonly noteToken: onResponseHookHandler = (request, { statusCode }, done) => {
    const { rateLimit } = this.config;
    if (rateLimit === null) return done();
    const token = gameToken(request);
    if (token !== null && statusCode === 401) this.tokens.delete(token);
    if (token !== null && statusCode < 400 && !this.tokens.has(token)) {
      this.tokens.set(token, requestBucket(rateLimit, performance.now()));
    }
    done();
  };

  private admits(request: FastifyRequest, perSecond: number): boolean {
    const now = performance.now();
    const own = this.tokens.get(gameToken(request) ?? '');
    if (own) return own.take(now);
    const address = addressOf(request);
    let shared = this.addresses.get(address);
    if (!shared) this.addresses.set(address, (shared = requestBucket(perSecond, now)));
    return shared.take(now);
  }
}
