import type { FastifyRequest } from 'fastify';
import { problem, type Problem } from './problem.js';

/** Null without an Authorization header. Another scheme gives the empty string, which is nobody's token. */
export function bearerToken({ headers }: FastifyRequest): string | null {
  if (headers.authorization === undefined) return null;
  return /^bearer +(\S+)$/i.exec(headers.authorization)?.[1] ?? '';
}

export function tokenRequired(): Problem {
  return problem('token-required', {
    en: 'Send your token as Authorization: Bearer <token>. Only a watch token also works as ?token=.',
    da: 'Send dit token som Authorization: Bearer <token>. Kun et tilskuertoken virker også som ?token=.',
  });
}

export function unknownToken(): Problem {
  return problem('unknown-token', {
    en: 'The token is not valid here. Send one that was given out for this, as Authorization: Bearer <token>.',
    da: 'Dette token gælder ikke her. Send et, der er udstedt hertil, som Authorization: Bearer <token>.',
  });
}
