import {
  createParamDecorator,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  type Type,
} from '@nestjs/common';
import { ModuleRef, Reflector } from '@nestjs/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { isUniqueViolation } from '../../database/errors.js';
import type { IdempotencyRecord } from '../../event-store/append.js';
import type { AuthenticatedRequest, Authentication } from '../access.guard.js';
import { HttpCaller, type Caller } from '../caller.js';
import { Problem } from '../problem.js';
import { dtosOf } from '../validation/fields.js';
import { RequestPipe } from '../validation/request.pipe.js';
import { IdempotencyRepository } from './idempotency.repository.js';
import { RequestKey } from './request-key.js';

export const IDEMPOTENCY = Symbol('Idempotency');

/** A provider that tells two bodies apart, where a DTO cannot. */
export interface Fingerprinter {
  fingerprint(body: unknown, caller: Caller): Promise<string>;
}

/** A provider that makes an answer from what was kept of it, where the whole may not be stored. */
export interface Replayer<Kept = never> {
  replay(kept: Kept, caller: Caller): Promise<object>;
}

export interface IdempotencyOptions {
  /**
   * How the record of a request is kept.
   *
   * - `with-new-game`: the handler commits it together with the game.
   * - `with-change`: the handler adds it to `IdempotencyRepository`, in the transaction that makes the change.
   * - `with-command`: the handler commits it with the command, and looks for it only after a refusal or a conflict.
   * - `afterwards`: with the answer, once the handler is done. Two repeats that come together may both run.
   * - `as-mark`: likewise, but with no answer and for any token. The handler answers a repeat again.
   */
  record: 'with-new-game' | 'with-change' | 'with-command' | 'afterwards' | 'as-mark';
  /** The answer holds a token, which whoever guessed the key would get. */
  secret?: boolean;
  fingerprinter?: Type<Fingerprinter>;
  /** No interceptor runs: the handler calls `answerDirectly`. */
  direct?: boolean;
  replayer?: Type<Replayer>;
}

/** What a repeat gets if the first try has just taken its token, what it removes, or its place. */
const LOST_RACE = [401, 404, 409];

export type KeyedRequest<Auth = Authentication> = AuthenticatedRequest<Auth> & { requestKey?: RequestKey };

function hasKey({ headers }: FastifyRequest): boolean {
  return headers['idempotency-key'] !== undefined;
}

function markRepeat(reply: FastifyReply, key: RequestKey | null): void {
  if (key?.replayed) reply.header('idempotent-replayed', 'true');
}

/** For a handler that commits the record. Null if the request has no `Idempotency-Key`. */
export const IdempotencyKey = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<KeyedRequest>().requestKey ?? null,
);

/** For a `direct` route: does what the interceptor would for a record `with-command`, and sends the JSON that it is given. */
export async function answerDirectly(
  reply: FastifyReply,
  handle: (key: RequestKey | null) => Promise<string>,
): Promise<void> {
  const request = reply.request as KeyedRequest;
  const key = hasKey(request) ? RequestKey.of(request, request.auth, request.body) : null;
  const answer = await handle(key);
  markRepeat(reply, key);
  void reply.type('application/json; charset=utf-8').send(answer);
}

/** Gives the repeat of a request no second effect, and the first answer. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor<object, object> {
  constructor(
    private readonly reflector: Reflector,
    private readonly modules: ModuleRef,
    private readonly pipe: RequestPipe,
    private readonly records: IdempotencyRepository,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<object>): Observable<object> {
    if (!hasKey(context.switchToHttp().getRequest())) return next.handle();
    return from(this.answer(context, () => lastValueFrom(next.handle())));
  }

  private async answer(context: ExecutionContext, handle: () => Promise<object>): Promise<object> {
    const http = context.switchToHttp();
    const request = http.getRequest<KeyedRequest>();
    const options = this.reflector.get<IdempotencyOptions>(IDEMPOTENCY, context.getHandler());
    const caller = new HttpCaller(http.getResponse());
    const auth = options.record === 'as-mark' ? { token: null } : request.auth;
    const key = RequestKey.of(request, auth, await this.bodyOf(context, options, caller), options.secret);
    request.requestKey = key;
    const answer = await (options.record === 'with-command' ? handle() : this.once(key, options, caller, handle));
    markRepeat(http.getResponse(), key);
    return answer;
  }

  /** As the handler will get it, so that a name which is typed in two ways is one request. */
  private bodyOf(context: ExecutionContext, { fingerprinter }: IdempotencyOptions, caller: Caller): unknown {
    const { body = {} } = context.switchToHttp().getRequest<FastifyRequest>();
    if (fingerprinter) return this.modules.get(fingerprinter, { strict: false }).fingerprint(body, caller);
    const [dto] = dtosOf(context.getClass(), context.getHandler().name);
    return dto ? this.pipe.body(dto, body) : body;
  }

  private async once(
    key: RequestKey,
    { record, replayer }: IdempotencyOptions,
    caller: Caller,
    handle: () => Promise<object>,
  ): Promise<object> {
    const replay = async (found: IdempotencyRecord): Promise<object> => {
      key.confirm(found);
      if (record === 'as-mark') return handle();
      if (!replayer) return key.open<object>(found);
      return this.modules.get(replayer, { strict: false }).replay(key.open(found), caller);
    };
    const earlier = await this.records.find(key);
    if (earlier) return replay(earlier);
    try {
      const answer = await handle();
      if (record === 'afterwards') await this.records.add(key, answer ?? {});
      if (record === 'as-mark') await this.records.add(key, {});
      return answer;
    } catch (error) {
      const mayHaveLost = isUniqueViolation(error) || (error instanceof Problem && LOST_RACE.includes(error.status));
      const winner = mayHaveLost && (await this.records.find(key));
      if (winner) return replay(winner);
      throw error;
    }
  }
}
