import type { Language, Text } from '../domain/index.js';
import { OPERATION_TEXTS } from '../wording/service/operation.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';

/** The status of each error that is not a rule's refusal. */
export const PROBLEM_STATUSES = {
  'malformed-json': 400,
  'malformed-request': 400,
  'validation-failed': 400,
  'nested-too-deeply': 400,
  'token-required': 401,
  'unknown-token': 401,
  'key-required': 401,
  forbidden: 403,
  'advice-off': 403,
  'game-not-found': 404,
  'version-not-found': 404,
  'edition-not-found': 404,
  'club-not-found': 404,
  'member-not-found': 404,
  'result-not-found': 404,
  'route-not-found': 404,
  'webhook-not-found': 404,
  'method-not-allowed': 405,
  'request-timeout': 408,
  'stale-version': 409,
  'webhooks-off': 409,
  'too-many-webhooks': 409,
  'game-not-over': 409,
  'game-not-finished': 409,
  'rematch-exists': 409,
  'too-many-tokens': 409,
  'member-exists': 409,
  'too-many-members': 409,
  'body-too-large': 413,
  'unsupported-media-type': 415,
  'idempotency-key-reused': 422,
  'invalid-edition': 422,
  'invalid-log': 422,
  'rate-limited': 429,
  'too-many-listeners': 429,
  'headers-too-large': 431,
  'internal-error': 500,
  'rebuild-failed': 500,
  'database-unavailable': 503,
  overloaded: 503,
  'shutting-down': 503,
  'database-full': 507,
} as const;

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

export type ProblemCode = keyof typeof PROBLEM_STATUSES;

export interface FieldFault {
  /** Such as `end.rounds`, or the name of a query parameter or a header. */
  field: string;
  code: 'missing' | 'invalid' | 'unknown';
  detail: Text;
}

export interface ProblemParts {
  /** Further members of the problem document. */
  members?: Record<string, unknown>;
  faults?: readonly FieldFault[];
  retryAfterSeconds?: number;
  /** The value of the header `Allow`. */
  allow?: string;
}

/** An error for the caller, answered as RFC 9457 says. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: Text,
    readonly parts: ProblemParts = {},
  ) {
    super(detail.en);
  }

  document(language: Language): Record<string, unknown> {
    const { status, code } = this;
    const title = code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');
    const errors = this.parts.faults?.map((fault) => ({ ...fault, detail: fault.detail[language] }));
    const detail = this.detail[language];
    return { type: `urn:finans:problem:${code}`, title, status, code, detail, errors, ...this.parts.members };
  }
}

export function problem(code: ProblemCode, detail: Text, parts?: ProblemParts): Problem {
  return new Problem(PROBLEM_STATUSES[code], code, detail, parts);
}

export function malformedRequest(): Problem {
  return problem('malformed-request', REQUEST_TEXTS.malformed);
}

export function shuttingDown(): Problem {
  return problem('shutting-down', OPERATION_TEXTS.stopping, { retryAfterSeconds: 1 });
}

export function invalid(faults: readonly FieldFault[]): Problem {
  const list = (language: Language): string => faults.map((f) => `${f.field} ${f.detail[language]}`).join('; ');
  return problem('validation-failed', REQUEST_TEXTS.invalid(list), { faults });
}

export function invalidField(field: string, detail: Text): Problem {
  return invalid([{ field, code: 'invalid', detail }]);
}
