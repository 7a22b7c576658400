import { randomUUID } from 'node:crypto';
import { STATUS_CODES, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Config } from '../config/config.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';
import { corsHeaders, DATA_HEADERS } from './headers.js';
import { malformedRequest, problem, PROBLEM_TYPE, type Problem } from './problem.js';

export const MAX_HEAD_BYTES = 16 * 1024;
const HEAD_TIMEOUT_SECONDS = 20;

export function headTimeoutSeconds({ requestTimeoutSeconds }: Config): number {
  return Math.min(HEAD_TIMEOUT_SECONDS, requestTimeoutSeconds);
}

function problemFor(code: string | undefined, config: Config): Problem {
  if (code === 'HPE_HEADER_OVERFLOW') {
    return problem('headers-too-large', REQUEST_TEXTS.headTooLarge(MAX_HEAD_BYTES), {
      members: { limit: MAX_HEAD_BYTES },
    });
  }
  if (code !== 'ERR_HTTP_REQUEST_TIMEOUT') return malformedRequest();
  const [head, whole] = [headTimeoutSeconds(config), config.requestTimeoutSeconds];
  return problem('request-timeout', REQUEST_TEXTS.tooSlow(head, whole));
}

/** Node's reason, and the bytes that it could not parse. */
interface Cause {
  code?: string;
  rawPacket?: unknown;
}

/** Answers, straight on the socket, a request that Node would not hand over. */
export function refuseUnreadable(config: Config, socket: Duplex, { code, rawPacket }: Cause = {}): void {
  const response = (socket as { _httpMessage?: ServerResponse })._httpMessage;
  const isHead = response
    ? response.req.method === 'HEAD'
    : Buffer.isBuffer(rawPacket) && rawPacket.toString('latin1', 0, 5) === 'HEAD ';
  if (socket.writable && !response?.headersSent) {
    const answer = problemFor(code, config);
    const body = JSON.stringify(answer.document('en'));
    const headers = Object.entries({
      ...DATA_HEADERS,
      ...corsHeaders(config),
      'x-request-id': randomUUID(),
      'content-type': PROBLEM_TYPE,
      'content-length': Buffer.byteLength(body),
      connection: 'close',
    }).map(([name, value]) => `${name}: ${value}\r\n`);
    const head = `HTTP/1.1 ${answer.status} ${STATUS_CODES[answer.status]}\r\n${headers.join('')}\r\n`;
    socket.write(isHead ? head : head + body);
  }
  socket.destroy();
}
