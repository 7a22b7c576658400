import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { ACCESS_TEXTS } from '../wording/service/access.js';
import { Access, type AccessLevel } from './access.decorator.js';
import { problem } from './problem.js';

/** What a policy found out about the caller. */
export interface Authentication {
  token: string | null;
  /** The request may name a person who can be forgotten, so not even a plain hash of it may be stored. */
  personal?: boolean;
}

/** Each admits a request, or refuses it with a `Problem`. */
export type AccessPolicies = Record<AccessLevel, (request: FastifyRequest) => Authentication | Promise<Authentication>>;

export const ACCESS_POLICIES = Symbol('AccessPolicies');

export type AuthenticatedRequest<Auth = Authentication> = FastifyRequest & { auth: Auth };

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    @Inject(ACCESS_POLICIES) private readonly policies: AccessPolicies,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const level = this.reflector.get(Access, context.getHandler()) as AccessLevel | undefined;
    if (!level) throw problem('forbidden', ACCESS_TEXTS.closed);
    const request = context.switchToHttp().getRequest<AuthenticatedRequest>();
    request.auth = await this.policies[level](request);
    return true;
  }
}
