import { Injectable } from '@nestjs/common';
import { isUniqueViolation } from '../../database/errors.js';
import { Problem } from '../problem.js';
import { IdempotencyRepository } from './idempotency.repository.js';
import { RequestKey } from './request-key.js';

/** What a repeat gets if the first try has just taken its token, what it removes, or its place. */
const LOST_RACE = [401, 404, 409];

/** Gives the repeat of a request no second effect. A command's record is in its game, where the referee looks for it. */
@Injectable()
export class IdempotencyService {
  constructor(private readonly records: IdempotencyRepository) {}

  /** `work` must commit the key's record with its change. `replay` makes the answer from what that record has kept. */
  async once<Answer, Kept = Answer>(
    key: RequestKey | null,
    work: () => Promise<Answer>,
    replay: (kept: Kept) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    if (!key) return work();
    let record = await this.records.find(key);
    try {
      if (!record) return await work();
    } catch (error) {
      const mayHaveLost = isUniqueViolation(error) || (error instanceof Problem && LOST_RACE.includes(error.status));
      record = mayHaveLost ? await this.records.find(key) : null;
      if (!record) throw error;
    }
    return replay(key.open<Kept>(key.confirm(record)));
  }
}
