import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';
import { parseRetryAfter } from '../../../client/retry-after.js';
import type { WebhookHosts } from '../../../config/webhook-hosts.js';
import { clearanceOf } from './destination.js';
import { lookUp } from './look-up.js';
import type { SignedMessage } from './signature.js';

/** Of the receiver's status line and headers. Its body is never read. */
const MAX_ANSWER_BYTES = 16_384;
/** Node gives up on an address when it tries the next, by default after 250 ms. This outlasts a lost packet. */
const CONNECTING = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2500 };
export const FAILURE_CODES = ['bad-status', 'redirected', 'timed-out', 'unreachable', 'not-allowed'] as const;

export interface Failure {
  code: (typeof FAILURE_CODES)[number];
  /** The receiver's, if it answered. */
  status: number | null;
  /** Node's code for what went wrong. Never its message, which can name an address of the operator's. */
  cause: string | null;
  /** How long the receiver asked us to wait, if it did. */
  retryAfterSeconds?: number;
}

function failure(code: Failure['code'], more?: Partial<Failure>): Failure {
  return { code, status: null, cause: null, ...more };
}

/** One try, on a connection of its own, which `signal` cuts short. Null if the receiver took the message. */
export async function post(
  url: URL,
  { headers, body }: SignedMessage,
  hosts: WebhookHosts,
  signal: AbortSignal,
): Promise<Failure | null> {
  const clearance = clearanceOf(url, hosts);
  if (!clearance) return failure('not-allowed');
  try {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Finans', ...headers },
      agent: clearance === 'public' && useAgent(url.href, { keepAlive: false, lookup: lookUp }),
      ...CONNECTING,
      maxHeaderSize: MAX_ANSWER_BYTES,
      signal,
    });
    // Hanging up is an error too, and comes when nobody waits any more.
    request.on('error', () => {}).end(body);
    const [{ statusCode: status = 0, headers: answered }] = (await once(request, 'response', { signal })) as [
      IncomingMessage,
    ];
    request.destroy();
    if (status >= 200 && status < 300) return null;
    const retryAfterSeconds = parseRetryAfter(answered['retry-after'], answered.date) ?? undefined;
    return failure(status >= 300 && status < 400 ? 'redirected' : 'bad-status', { status, retryAfterSeconds });
  } catch (error) {
    if (signal.aborted) return failure('timed-out');
    const { code = null, message } = error as NodeJS.ErrnoException;
    // The agent's refusal has no code.
    return message.includes('is not allowed') ? failure('not-allowed') : failure('unreachable', { cause: code });
  }
}
