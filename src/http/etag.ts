import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest, onSendHookHandler } from 'fastify';
import { mayBeCompressed } from './compression.js';

/**
 * Tags the answer, and says whether the caller has it already. A download has no length yet. A strong tag would promise
 * the same bytes, so an answer that may be compressed gets a weak one.
 */
export function isNotModified(
  request: FastifyRequest,
  reply: FastifyReply,
  content: string,
  bytes = Infinity,
): boolean {
  const etag = `"${hash('sha256', content, 'base64url').slice(0, 27)}"`;
  const vary = [reply.getHeader('vary') ?? [], 'Accept, Accept-Language, Authorization, accept-encoding']
    .flat()
    .join(', ');
  reply.headers({
    etag: mayBeCompressed(request, bytes) ? `W/${etag}` : etag,
    vary,
    'cache-control': 'private, no-cache',
  });
  const held = request.headers['if-none-match']?.split(',').map((tag) => tag.trim().replace(/^W\//, '')) ?? [];
  return held.includes(etag) || held.includes('*');
}

/** The tag is a hash of the answer, so it differs exactly where the answer does. */
export const tagReads: onSendHookHandler = (request, reply, payload, done) => {
  const isRead =
    (request.method === 'GET' || request.method === 'HEAD') &&
    reply.statusCode === 200 &&
    request.url.startsWith('/v1/');
  if (isRead && typeof payload === 'string' && isNotModified(request, reply, payload, Buffer.byteLength(payload)))
    reply.status(304);
  // Fastify states no length for null.
  done(null, reply.statusCode === 304 ? null : payload);
};
