import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { causeOf } from '../database/errors.js';
import { parseJsonFile } from '../json/json-file.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';
import { problem } from './problem.js';

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_NESTING = 32;

export interface BodyOptions {
  bytes: number;
  /** The handler gets a Buffer, to parse where that holds nobody up. */
  unparsed?: boolean;
}

/** For a route that takes a whole document. */
export function LargeBody(body: BodyOptions): MethodDecorator {
  return RouteConfig({ body });
}

function bodyOptions(config: unknown): BodyOptions | undefined {
  return (config as { body?: BodyOptions } | undefined)?.body;
}

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function parseJsonBody(bytes: Buffer): unknown {
  let body: unknown;
  try {
    body = parseJsonFile(bytes);
  } catch (error) {
    const cause = causeOf(error);
    throw problem('malformed-json', REQUEST_TEXTS.unreadableBody(cause));
  }
  if (!isTooDeep(body)) return body;
  throw problem('nested-too-deeply', REQUEST_TEXTS.tooDeep(MAX_NESTING));
}

/** Only JSON is taken, also as people save it. An empty body is no body. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = bodyOptions(route.config)?.bytes ?? route.bodyLimit;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    if (bodyOptions(request.routeOptions.config)?.unparsed) return done(null, bytes);
    try {
      done(null, bytes.length === 0 ? undefined : parseJsonBody(bytes));
    } catch (error) {
      done(error as Error);
    }
  });
}
