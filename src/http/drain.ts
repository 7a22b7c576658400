import type { IncomingMessage } from 'node:http';
import { finished, PassThrough, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';

export const MAX_DRAIN_BYTES = 64 * 1024 * 1024;
const MAX_DRAIN_MS = 10_000;

/** So many chunks are thrown away in a turn of the event loop. Unpaced, each socket gives 2 MB a turn, and commands wait. */
const inTurn = pLimit(4);

export function isStillSending({ complete, headers }: IncomingMessage): boolean {
  return !complete && (headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0);
}

/**
 * The answer goes out at once, but ends only when the rest of the request has been read and thrown away. To close on
 * unread bytes resets the connection, and a caller who is still writing then never sees the answer.
 */
export function whileDraining(request: IncomingMessage, answer: string): Readable {
  const stream = new PassThrough();
  stream.write(answer);
  const hangUp = (): void => void request.socket.destroy();
  const timer = setTimeout(hangUp, MAX_DRAIN_MS).unref();
  let drained = 0;
  request.on('data', (chunk: Buffer) => {
    drained += chunk.length;
    if (drained > MAX_DRAIN_BYTES) return hangUp();
    request.pause();
    void inTurn(nextTurn).then(() => request.resume());
  });
  finished(request.resume(), () => {
    clearTimeout(timer);
    stream.end();
  });
  return stream;
}
