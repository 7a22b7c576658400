import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { IdempotencyRecord } from '../../event-store/append.js';
import type { Database } from '../../database/database.js';
import { sqlState } from '../../database/errors.js';
import { DATABASE } from '../../config/injection.js';
import type { RequestKey } from './request-key.js';

const UNIQUE_VIOLATION = '23505';
/** Holds the records of requests that concern no game. */
const NO_GAME = '00000000-0000-0000-0000-000000000000';

export interface Answered<Answer> {
  answer: Answer;
  replayed: boolean;
}

export function answerWith<Answer>(reply: FastifyReply, { answer, replayed }: Answered<Answer>): Answer {
  if (replayed) reply.header('idempotent-replayed', 'true');
  return answer;
}

/** Repeats of requests that have no game to look in. Their records begin at version 1, and those are unique by key. */
@Injectable()
export class Idempotency {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** `work` must commit the key's record, from version 1 and with the answer, together with its effect. */
  async once<Answer>(key: RequestKey | null, work: () => Promise<Answer>): Promise<Answered<Answer>> {
    const earlier = await this.replay<Answer>(key);
    if (earlier) return earlier;
    try {
      return { answer: await work(), replayed: false };
    } catch (error) {
      const winner = sqlState(error) === UNIQUE_VIOLATION ? await this.replay<Answer>(key) : null;
      if (winner) return winner;
      throw error;
    }
  }

  /** For work that does no harm if two concurrent repeats both do it. */
  remember<Answer extends object>(key: RequestKey | null, work: () => Promise<Answer>): Promise<Answered<Answer>> {
    return this.once(key, async () => {
      const answer = await work();
      if (key) await this.insert(key.record(1, 0, answer));
      return answer;
    });
  }

  private async insert({ key, request, firstVersion, lastVersion, answer }: IdempotencyRecord): Promise<void> {
    await this.database.prisma.$executeRaw`
      INSERT INTO idempotency_records (game_id, key, request, first_version, last_version, answer)
      VALUES (${NO_GAME}::uuid, decode(${key}, 'hex'), decode(${request}, 'hex'), ${firstVersion}, ${lastVersion},
        decode(${answer}, 'hex'))`;
  }

  private async replay<Answer>(key: RequestKey | null): Promise<Answered<Answer> | null> {
    if (!key) return null;
    const [sent, other] = key.ids;
    const [record] = await this.database.prisma.$queryRaw<IdempotencyRecord[]>`
      SELECT encode(key, 'hex') AS key, encode(request, 'hex') AS request, encode(answer, 'hex') AS answer
      FROM idempotency_records WHERE first_version = 1 AND key IN (decode(${sent}, 'hex'), decode(${other}, 'hex'))
      ORDER BY idempotency_records.key = decode(${other}, 'hex')`;
    return record ? { answer: key.open<Answer>(key.confirm(record)), replayed: true } : null;
  }
}
