import { createParamDecorator, Injectable, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Queryable } from '../../event-store/row-changes.js';
import { HttpCaller, type Caller } from '../../http/caller.js';
import type { KeyedRequest } from '../../http/idempotency/idempotency.interceptor.js';
import { IdempotencyRepository } from '../../http/idempotency/idempotency.repository.js';
import { IdempotencyService } from '../../http/idempotency/idempotency.service.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { ClubAccessService, type ClubAuth } from '../auth/club-access.service.js';
import { QuotaService, type Cost } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { ClubsRepository } from './clubs.repository.js';

/** A request to change a club. */
export interface ClubRequest {
  caller: Caller;
  auth: ClubAuth;
  key: RequestKey | null;
}

export const CurrentClubRequest = createParamDecorator((_data: unknown, context: ExecutionContext): ClubRequest => {
  const http = context.switchToHttp();
  const { auth, requestKey = null } = http.getRequest<KeyedRequest<ClubAuth>>();
  return { caller: new HttpCaller(http.getResponse<FastifyReply>()), auth, key: requestKey };
});

/** Makes the changes to one club's members, tokens and webhooks one after another. */
@Injectable()
export class ClubChangeService {
  constructor(
    private readonly clubs: ClubsRepository,
    private readonly access: ClubAccessService,
    private readonly idempotency: IdempotencyService,
    private readonly records: IdempotencyRepository,
    private readonly quotas: QuotaService,
    private readonly workload: WorkloadService,
  ) {}

  /** What `change` gives is kept for a repeat of the request, so it must hold no name. */
  commit<Kept extends object>(
    { caller, auth, key }: ClubRequest,
    change: (transaction: Queryable) => Promise<Kept>,
    cost: Cost = {},
  ): Promise<Kept> {
    const underLock = async (transaction: Queryable): Promise<Kept> => {
      await this.access.confirm(transaction, auth);
      const kept = await change(transaction);
      if (key) await this.records.add(key, kept, transaction);
      return kept;
    };
    // In turn, or those who wait for one club's lock could take every connection.
    const inTurn = (): Promise<Kept> => this.workload.step(caller, () => this.clubs.underLock(auth.club.id, underLock));
    return this.idempotency.once(
      key,
      () => this.quotas.spend(caller, cost, inTurn),
      (kept) => kept,
    );
  }
}
