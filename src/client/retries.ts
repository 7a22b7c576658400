import { errorFrom, FinansError } from './finans-error.js';
import { randomUuid } from './uuid.js';

export type Send = (request: Request) => Promise<Response>;

/** 502 and 504 are a proxy's words for a lost connection. */
const PASSING_STATUSES = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8000;
const LONGEST_RETRY_AFTER_SECONDS = 60;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function isRefusal(error: unknown): boolean {
  return error instanceof FinansError && !PASSING_STATUSES.includes(error.status);
}

export function retryAfterSeconds(error: unknown): number {
  return (error instanceof FinansError && error.retryAfterSeconds) || 0;
}

/** Waits longer after each failure, never less than the server asked for, and not at all once `signal` is aborted. */
export function pauseAfter(error: unknown, earlierFailures: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  // The random part keeps clients that were cut off together from coming back together.
  const backOff = Math.min(FIRST_PAUSE_MS * 2 ** earlierFailures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(Math.max(backOff, retryAfterSeconds(error) * 1000), LONGEST_TIMER_MS));
    signal?.addEventListener('abort', wake);
  });
}

/** Reads the body too, so that a connection lost halfway through the answer is retried like any other. */
async function wholeAnswer(response: Response): Promise<Response> {
  if (response.status >= 400) throw await errorFrom(response);
  const isEndless = response.headers.get('content-type')?.startsWith('text/event-stream');
  // A browser gives a 204 a body, but refuses to make one with it.
  const isEmpty = !response.body || response.status === 204;
  return isEndless || isEmpty ? response : new Response(await response.arrayBuffer(), response);
}

/** Every attempt at a change carries the same idempotency key, so it takes effect at most once. */
export async function fetchWithRetries(send: Send, request: Request, retries: number): Promise<Response> {
  const { method, headers, signal } = request;
  if (method !== 'GET' && !headers.has('Idempotency-Key')) headers.set('Idempotency-Key', randomUuid());
  const body = method === 'POST' || method === 'PATCH' ? await request.arrayBuffer() : undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await wholeAnswer(await send(new Request(request, { body, signal })));
    } catch (error) {
      if (failures >= retries || isRefusal(error) || retryAfterSeconds(error) > LONGEST_RETRY_AFTER_SECONDS)
        throw error;
      await pauseAfter(error, failures, signal);
      signal.throwIfAborted();
    }
  }
}
