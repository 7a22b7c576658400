import { createParamDecorator, Inject, Injectable, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { unknownToken } from '../../http/bearer.js';
import { HttpCaller, type Caller } from '../../http/caller.js';
import { IdempotencyRepository } from '../../http/idempotency/idempotency.repository.js';
import type { KeyedRequest } from '../../http/idempotency/idempotency.interceptor.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { hashToken, newToken } from '../auth/token.js';
import { WorkloadService } from '../limits/workload.service.js';
import { turnedAway, type ClubAuth } from '../auth/club-access.service.js';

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

function storedHash(token: string): Buffer<ArrayBuffer> {
  return Buffer.from(hashToken(token), 'hex');
}

/** A model cannot lock a row. */
export async function lockClub(transaction: Queryable, clubId: string): Promise<void> {
  await transaction.$executeRaw`SELECT FROM clubs WHERE id = ${clubId}::uuid FOR UPDATE`;
}

/** `holder` is a member's id, or the club's. */
export async function issueToken(transaction: Queryable, clubId: string, holder: string): Promise<string> {
  const token = newToken(holder === clubId ? 'club' : 'member');
  await transaction.clubToken.createMany({ data: { hash: storedHash(token), clubId, holder, replaced: false } });
  return token;
}

/** Makes the changes to one club's members and tokens one after another. */
@Injectable()
export class ClubChangeService {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly records: IdempotencyRepository,
    private readonly workload: WorkloadService,
  ) {}

  /** What `change` gives is kept for a repeat of the request, so it must hold no name. */
  commit<Kept extends object>(
    { caller, auth, key }: ClubRequest,
    change: (transaction: Queryable) => Promise<Kept>,
  ): Promise<Kept> {
    const underLock = async (transaction: Queryable): Promise<Kept> => {
      await lockClub(transaction, auth.club.id);
      // The token may have died while the request waited.
      const sender = await transaction.clubToken.findUnique({ where: { hash: storedHash(auth.token ?? '') } });
      if (!sender || sender.replaced) throw turnedAway(auth.club, unknownToken());
      const kept = await change(transaction);
      if (key) await this.records.add(key, kept, transaction);
      return kept;
    };
    // In turn, or those who wait for one club's lock could take every connection.
    return this.workload.step(caller, () => this.database.prisma.$transaction(underLock));
  }
}
