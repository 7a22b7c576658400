import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { IdempotencyRecord } from '../../event-store/append.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { RequestKey } from './request-key.js';

/** Holds the records of requests that concern no game. */
const NO_GAME = '00000000-0000-0000-0000-000000000000';

const bytes = (hex: string): Buffer<ArrayBuffer> => Buffer.from(hex, 'hex');

/** The records of requests that have no game to look in. They begin at version 1, and those are unique by key. */
@Injectable()
export class IdempotencyRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async find({ id }: RequestKey): Promise<IdempotencyRecord | null> {
    // Written out, since only a constant in the statement lets a prepared plan use the partial index.
    const [record] = await this.database.prisma.$queryRaw<IdempotencyRecord[]>`
      SELECT encode(key, 'hex') AS key, encode(request, 'hex') AS request, encode(answer, 'hex') AS answer
      FROM idempotency_records WHERE first_version = 1 AND key = ${bytes(id)}`;
    return record ?? null;
  }

  async add(requestKey: RequestKey, kept: object, prisma: Queryable = this.database.prisma): Promise<void> {
    const { key, request, firstVersion, lastVersion, answer = '' } = requestKey.record(1, 0, kept);
    await prisma.idempotencyRecord.createMany({
      data: {
        gameId: NO_GAME,
        key: bytes(key),
        request: bytes(request),
        firstVersion,
        lastVersion,
        answer: bytes(answer),
      },
    });
  }
}
