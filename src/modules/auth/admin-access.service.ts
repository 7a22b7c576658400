import { timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem } from '../../http/problem.js';
import { SHA256_HEX } from '../../log/register/entry.js';
import { uuidIn } from '../../log/uuid.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import { hashToken } from './token.js';

/** The ids in the path, each under the name of what it is. Whatever else a caller has typed there stays out of the log. */
function subjectsOf({ routeOptions, params }: FastifyRequest): Record<string, string> {
  const subjects: Record<string, string> = {};
  for (const [, thing = '', name = ''] of (routeOptions.url ?? '').matchAll(/(\w+)s\/:(\w+)/g)) {
    const given = (params as Record<string, string>)[name] ?? '';
    const id = SHA256_HEX.test(given) ? given : uuidIn(given);
    if (id !== null) subjects[thing] = id;
  }
  return subjects;
}

/** The only place that knows the admin token, so no use of it goes unlogged. */
@Injectable()
export class AdminAccessService {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  admit(request: FastifyRequest): Authentication {
    if (this.config.adminToken === null) throw problem('route-not-found', ACCESS_TEXTS.adminOff);
    const token = bearerToken(request);
    if (token === null) throw tokenRequired();
    if (!this.accepts(request)) throw unknownToken();
    return { token };
  }

  /** Whether the request only reads, and has the admin token. */
  reads(request: FastifyRequest): boolean {
    return (request.method === 'GET' || request.method === 'HEAD') && this.accepts(request);
  }

  /** Logs before the act, which may never be answered. The token counts only in the header, since links get shared. */
  accepts(request: FastifyRequest): boolean {
    const [{ adminToken }, token] = [this.config, bearerToken(request)];
    if (adminToken === null || token === null) return false;
    if (!timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hashToken(adminToken)))) return false;
    const { method, routeOptions } = request;
    request.log.info({ method, route: routeOptions.url, ...subjectsOf(request) }, 'The admin token was used');
    return true;
  }
}
