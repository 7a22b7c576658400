import { FastifyAdapter } from '@nestjs/platform-fastify';
import { LogController } from 'fastify';
import type { Logger } from 'pino';
import { tagReads } from './etag.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './json-body.js';
import { sendProblem } from './problem-filter.js';

/** Node refuses a longer request head, so the router need refuse no path of its own. */
const MAX_PATH_PART = 16 * 1024;

export const REQUEST_HEADERS = [
  'Authorization',
  'Content-Type',
  'Accept',
  'Accept-Language',
  'Idempotency-Key',
  'If-None-Match',
  'Last-Event-ID',
];
export const ANSWER_HEADERS = ['ETag', 'Idempotent-Replayed', 'Retry-After', 'Location', 'Content-Disposition'];

export function httpServer(logger: Logger): FastifyAdapter {
  const adapter = new FastifyAdapter({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { maxParamLength: MAX_PATH_PART },
    frameworkErrors: sendProblem,
  });
  acceptJsonBodies(adapter.getInstance());
  tagReads(adapter.getInstance());
  return adapter;
}
