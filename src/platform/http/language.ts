import type { FastifyRequest } from 'fastify';
import { LANGUAGES, type Language } from '../../domain/index.js';

function known(tag: unknown): Language | undefined {
  const primary = typeof tag === 'string' ? tag.trim().toLowerCase().split('-')[0] : undefined;
  return LANGUAGES.find((language) => language === primary);
}

function mostWanted(header: string): Language | undefined {
  let best: { language?: Language; quality: number } = { quality: 0 };
  for (const range of header.split(',')) {
    const [tag, weight = 'q=1'] = range.split(';');
    const language = known(tag);
    const quality = Number(weight.trim().slice(2));
    if (language && quality > best.quality) best = { language, quality };
  }
  return best.language;
}

/** `?lang=`, or else `Accept-Language`, or else English. */
export function languageOf({ query, headers }: FastifyRequest): Language {
  const header = headers['accept-language'];
  return known((query as { lang?: unknown } | null)?.lang) ?? (header ? mostWanted(header) : undefined) ?? 'en';
}
