import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { LANGUAGES, type Language } from '../domain/index.js';

function known(tag: unknown): Language | undefined {
  const primary = typeof tag === 'string' ? tag.trim().toLowerCase().split('-')[0] : undefined;
  return LANGUAGES.find((language) => language === primary);
}

/** The caller's own list, rather than a match with ours, which would rank `en` above an earlier `da-DK`. */
function mostWanted(request: FastifyRequest): Language | undefined {
  if (!request.headers['accept-language']) return undefined;
  return new Negotiator(request).languages().map(known).find(Boolean);
}

/** `?lang=`, or else `Accept-Language`, or else English. */
export function languageOf(request: FastifyRequest): Language {
  return known((request.query as { lang?: unknown } | null)?.lang) ?? mostWanted(request) ?? 'en';
}
