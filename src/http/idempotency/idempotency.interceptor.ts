import { createHash } from 'node:crypto';
import {
  createParamDecorator,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest, onSendHookHandler } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Pacer, piecesOf } from '../../json/pacer.js';
import type { AuthenticatedRequest, Authentication } from '../access.guard.js';
import { HttpCaller, type Caller } from '../caller.js';
import { dtosOf } from '../validation/fields.js';
import { RequestPipe } from '../validation/request.pipe.js';
import { IdempotencyRepository } from './idempotency.repository.js';
import { IdempotencyService } from './idempotency.service.js';
import { RequestKey } from './request-key.js';

export const IDEMPOTENCY = Symbol('Idempotency');

export interface IdempotencyOptions {
  /**
   * When the record of a request commits.
   *
   * - `with-work`: the handler takes the `@IdempotencyKey()`, and commits the record with its change.
   * - `after-work`: the interceptor stores the answer once the handler is done. Two repeats that come together may both run.
   */
  record: 'with-work' | 'after-work';
  /** The answer holds a token, which whoever guessed the key would get. */
  secret?: boolean;
}

export type KeyedRequest<Auth = Authentication> = AuthenticatedRequest<Auth> & { requestKey?: RequestKey };

/** Null if the request has no `Idempotency-Key`. */
export const IdempotencyKey = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<KeyedRequest>().requestKey ?? null,
);

/** An upload is too large to hash in one go. */
async function digestOf(upload: Buffer, { signal }: Caller): Promise<string> {
  const digest = createHash('sha256');
  for await (const piece of piecesOf(upload, new Pacer(signal))) digest.update(piece);
  return digest.digest('hex');
}

export const markRepeats: onSendHookHandler = (request, reply, payload, done) => {
  const isRepeat = (request as KeyedRequest).requestKey?.replayed && reply.statusCode < 400;
  if (isRepeat) reply.header('idempotent-replayed', 'true');
  done(null, payload);
};

/** Reads a request's `Idempotency-Key`. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor<object, object> {
  constructor(
    private readonly reflector: Reflector,
    private readonly pipe: RequestPipe,
    private readonly idempotency: IdempotencyService,
    private readonly records: IdempotencyRepository,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<object>): Observable<object> {
    if (context.switchToHttp().getRequest<FastifyRequest>().headers['idempotency-key'] === undefined)
      return next.handle();
    return from(this.answer(context, () => lastValueFrom(next.handle())));
  }

  private async answer(context: ExecutionContext, handle: () => Promise<object>): Promise<object> {
    const request = context.switchToHttp().getRequest<KeyedRequest>();
    const { record, secret } = this.reflector.get<IdempotencyOptions>(IDEMPOTENCY, context.getHandler());
    const key = (request.requestKey = RequestKey.of(request, request.auth, await this.bodyOf(context), secret));
    const handleAndRecord = async (): Promise<object> => {
      const answer = await handle();
      await this.records.add(key, answer ?? {});
      return answer;
    };
    return record === 'with-work' ? handle() : this.idempotency.once(key, handleAndRecord, (kept) => kept);
  }

  /** As the handler will get it, so that a name which is typed in two ways is one request. */
  private bodyOf(context: ExecutionContext): unknown {
    const { body = {} } = context.switchToHttp().getRequest<FastifyRequest>();
    if (Buffer.isBuffer(body)) return digestOf(body, new HttpCaller(context.switchToHttp().getResponse()));
    const [dto] = dtosOf(context.getClass(), context.getHandler().name);
    return dto ? this.pipe.body(dto, body) : body;
  }
}
