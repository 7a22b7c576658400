import type { onRouteHookHandler, FastifyInstance } from 'fastify';
import { causeOf } from '../database/errors.js';
import { pathOf } from '../json/path.js';
import { MAX_NESTING, parseTypedJson, Slip, TooDeep } from '../json/typed-json.js';
import { FIELD_TEXTS } from '../wording/service/fields.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';
import { invalidField, problem } from './problem.js';
import { AddRouteConfig } from './route-config.decorator.js';

export const MAX_BODY_BYTES = 64 * 1024;
/** Far more than any DTO takes. class-transformer needs quadratic time for the keys of an object. */
export const MAX_BODY_VALUES = 500;

export interface BodyOptions {
  bytes: number;
  /** The handler gets a Buffer, to parse where that holds nobody up. */
  unparsed?: boolean;
}

/** For a route that takes a whole document. */
export function LargeBody(body: BodyOptions): MethodDecorator {
  return AddRouteConfig({ body });
}

function bodyOptions(config: unknown): BodyOptions | undefined {
  return (config as { body?: BodyOptions } | undefined)?.body;
}

/** The document in a body that was left unparsed, with its slips. An empty body is no body. */
export function documentIn(body: unknown): unknown {
  if (!Buffer.isBuffer(body) || body.length === 0) return undefined;
  try {
    return parseTypedJson(body);
  } catch (error) {
    if (error instanceof TooDeep) throw problem('nested-too-deeply', REQUEST_TEXTS.tooDeep(MAX_NESTING));
    throw problem('malformed-json', REQUEST_TEXTS.unreadableBody(causeOf(error)));
  }
}

/** Refuses a slip, and more values than it is quick to validate. */
function checkValues(body: unknown): void {
  const keys: (string | number)[] = [];
  let values = 0;
  const visit = (value: unknown): void => {
    if (++values > MAX_BODY_VALUES) throw invalidField('body', FIELD_TEXTS.manyValues(MAX_BODY_VALUES));
    if (typeof value !== 'object' || value === null) return;
    if (value instanceof Slip) {
      const { cause } = value;
      const detail = cause.is === 'repeated-key' ? FIELD_TEXTS.repeated : FIELD_TEXTS.thousandsPoint(cause.written);
      throw invalidField(pathOf(keys) || 'body', detail);
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      keys.push(key);
      visit((value as Record<string, unknown>)[key]);
      keys.pop();
    }
  };
  visit(body);
}

export const setBodyLimit: onRouteHookHandler = (route) => {
  route.bodyLimit = bodyOptions(route.config)?.bytes ?? route.bodyLimit;
};

/** Only JSON is taken, also as people save it. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    if (bodyOptions(request.routeOptions.config)?.unparsed) return done(null, bytes);
    try {
      const body = documentIn(bytes);
      checkValues(body);
      done(null, body);
    } catch (error) {
      done(error as Error);
    }
  });
}
