import type { FastifyRequest } from 'fastify';
import { ACCESS_TEXTS } from '../wording/service/access.js';
import { problem, type Problem } from './problem.js';

/** Null without an Authorization header. Another scheme gives the empty string, which is nobody's token. */
export function bearerToken({ headers }: FastifyRequest): string | null {
  if (headers.authorization === undefined) return null;
  return /^bearer +(\S+)$/i.exec(headers.authorization)?.[1] ?? '';
}

export function tokenRequired(): Problem {
  return problem('token-required', ACCESS_TEXTS.tokenRequired);
}

export function unknownToken(): Problem {
  return problem('unknown-token', ACCESS_TEXTS.unknownToken);
}

/** Links get logged and shared, so only a token that can do nothing works as `?token=`. */
export function linkToken({ query }: FastifyRequest): string | null {
  const { token } = query as { token?: string | string[] };
  return token === undefined ? null : String(token);
}
