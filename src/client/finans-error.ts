import { parseRetryAfter } from './retry-after.js';
import type { Problem } from './types.js';

/** An answer with an error status. The message is the problem's `detail`. */
export class FinansError extends Error {
  override readonly name = 'FinansError';

  constructor(
    readonly status: number,
    /** Null when something else than the service answered, such as a proxy. */
    readonly problem: Problem | null,
    readonly retryAfterSeconds: number | null,
  ) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
  }
}

export async function errorFrom(response: Response): Promise<FinansError> {
  const body = await response.text();
  const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
  return new FinansError(
    response.status,
    isProblem ? (JSON.parse(body) as Problem) : null,
    parseRetryAfter(response.headers.get('retry-after'), response.headers.get('date')),
  );
}
