import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config/config.js';

export const REQUEST_HEADERS = [
  'Authorization',
  'Content-Type',
  'Accept',
  'Accept-Language',
  'Idempotency-Key',
  'If-None-Match',
  'Last-Event-ID',
  'X-API-Key',
  'X-Request-Id',
];
export const ANSWER_HEADERS = [
  'ETag',
  'Idempotent-Replayed',
  'Retry-After',
  'Location',
  'Allow',
  'Content-Disposition',
  'X-Request-Id',
];

const PAGE_HEADERS = {
  // An answer that may be kept says so itself.
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // An address may hold a watch token.
  'referrer-policy': 'no-referrer',
};
export const DATA_HEADERS = {
  ...PAGE_HEADERS,
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
};
const SWAGGER_HEADERS = {
  ...PAGE_HEADERS,
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
};

const DATA_PATH = /^\/(v1\/|health|metrics|openapi)/;
const SANE_ID = /^[\w.:=/+-]{1,128}$/;

export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && SANE_ID.test(given) ? given : randomUUID();
}

/** The web page sets a Content-Security-Policy of its own. */
export function stampAnswer({ id, url }: FastifyRequest, reply: FastifyReply): void {
  const security = DATA_PATH.test(url) ? DATA_HEADERS : url.startsWith('/docs') ? SWAGGER_HEADERS : PAGE_HEADERS;
  reply.headers(security).header('x-request-id', id);
}

/** For a refusal that comes before the CORS plugin has had the request. */
export function corsHeaders({ corsOrigins }: Config, origin = ''): Record<string, string> {
  if (corsOrigins !== '*' && !corsOrigins.includes(origin)) return {};
  return {
    'access-control-allow-origin': corsOrigins === '*' ? '*' : origin,
    'access-control-expose-headers': ANSWER_HEADERS.join(', '),
  };
}
