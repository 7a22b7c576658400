import type { FastifyRequest, onSendHookHandler } from 'fastify';

export const PREFIX_HEADER = 'x-forwarded-prefix';

/** A plain path, which can name no other host and needs no escape in JSON or YAML. */
const PLAIN_PATH = /^((?:\/[\w.~%-]+)+)\/?$/;

/** The path that a proxy has put the service under, or ''. Anybody may say so, since it alters only their own answer. */
export function prefixOf({ headers }: FastifyRequest): string {
  return PLAIN_PATH.exec(String(headers[PREFIX_HEADER]))?.[1] ?? '';
}

export const prefixLocations: onSendHookHandler = (request, reply, payload, done) => {
  const location = request.headers[PREFIX_HEADER] && reply.getHeader('location');
  if (location) reply.header('location', prefixOf(request) + String(location));
  done(null, payload);
};
