import type { FastifyRequest } from 'fastify';
import { MAX_PLAYERS } from '../../../domain/index.js';
import { Field, queryNumber, time, type DtoClass } from '../../../http/fields.js';
import { invalidField } from '../../../http/problem.js';
import { validQuery } from '../../../http/validation.js';
import type { Moment } from '../game-loader.js';

export class MomentQuery implements Moment {
  @Field(queryNumber(0), { optional: true, description: 'Answer as at this version, rounded down to a whole command.' })
  at?: number;

  @Field(time('end'), {
    optional: true,
    description:
      'Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.',
  })
  atTime?: string;
}

export function validMoment<Query extends MomentQuery>(dto: DtoClass<Query>, request: FastifyRequest): Query {
  const query = validQuery(dto, request);
  if (query.at === undefined || query.atTime === undefined) return query;
  throw invalidField('atTime', { en: 'cannot be given together with at', da: 'kan ikke angives sammen med at' });
}

export class ActionsQuery {
  @Field(queryNumber(1, MAX_PLAYERS), { optional: true, description: "List this seat's actions instead of your own." })
  seat?: number;
}
