import { applyDecorators, HttpCode, SetMetadata, UseInterceptors } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { Json, Schema } from '../json/schema.js';
import { IDEMPOTENCY, IdempotencyInterceptor, type IdempotencyOptions } from './idempotency/idempotency.interceptor.js';
import { LocationInterceptor } from './location.interceptor.js';
import { AddRouteConfig } from './route-config.decorator.js';

export interface OperationOptions<Answer> {
  id: string;
  summary: string;
  description?: string;
  /** Only for a body that is not one DTO. */
  body?: { json: Json };
  /** The JSON that the handler returns. */
  answer?: Schema<Answer>;
  status?: 200 | 201 | 204;
  /** The path of what was created. */
  location?(answer: NoInfer<Answer>): string;
  /** Every route but a GET or a `safe` one says how it is repeated. */
  idempotency?: IdempotencyOptions;
  /** A POST that changes nothing. It ignores an `Idempotency-Key`, whose record would be a change. */
  safe?: true;
  /** Answers that are not JSON: a description for each media type. */
  texts?: Record<string, string>;
  /** For Server-Sent Events: the JSON in each message's `data`. */
  messages?: { json: Json };
  /** When it answers 204. */
  noContent?: string;
  /** Request headers of its own, each with its description. */
  headers?: Record<string, string>;
  /** Whether it may answer with a file to save. Such a handler sends its own answer. */
  download?: boolean;
  /** The handler sends its own answer, through `@Res()`. */
  ownReply?: true;
  /** Error statuses beyond those that follow from its method, path and access. */
  errors?: number[];
}

/** Fits only a method that gives this type. */
type HandlerDecorator<Answer> = <Handler extends (...parameters: never[]) => Answer | Promise<Answer>>(
  target: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

export const OPERATION = Symbol('Operation');

/** Puts a route in the contract, and has the compiler hold its handler to `answer`. */
export function Operation<Answer>(
  options: OperationOptions<Answer> & ({ ownReply: true } | { download: true } | { messages: object }),
): HandlerDecorator<void>;
export function Operation<Answer = string | void>(options: OperationOptions<Answer>): HandlerDecorator<Answer>;
export function Operation<Answer>(options: OperationOptions<Answer>): MethodDecorator {
  const { id, summary, description, status = 200, location, idempotency } = options;
  // In this order, so that a repeat gets its `Location` too.
  const interceptors = [
    ...(location ? [new LocationInterceptor(location)] : []),
    ...(idempotency ? [IdempotencyInterceptor] : []),
  ];
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ operationId: id, summary, description }),
    SetMetadata(OPERATION, options),
    AddRouteConfig({ operation: id }),
    SetMetadata(IDEMPOTENCY, idempotency),
    UseInterceptors(...interceptors),
  );
}

/** For a handler that sends its own answer. */
export type ValueOf<Of> = Of extends Schema<infer Value> ? Value : never;
