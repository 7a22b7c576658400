import { timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem } from '../../http/problem.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import { hashToken } from './token.js';

@Injectable()
export class AdminAccessService {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  admit(request: FastifyRequest): Authentication {
    const { adminToken } = this.config;
    if (adminToken === null) {
      throw problem('route-not-found', ACCESS_TEXTS.adminOff);
    }
    const token = bearerToken(request);
    if (token === null) throw tokenRequired();
    if (!timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hashToken(adminToken)))) throw unknownToken();
    return { token };
  }
}
