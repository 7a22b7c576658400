import type { IncomingMessage } from 'node:http';
import { finished, PassThrough, type Readable } from 'node:stream';

export const MAX_DRAIN_BYTES = 64 * 1024 * 1024;
export const MAX_DRAIN_MS = 10_000;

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
    if (drained > MAX_DRAIN_BYTES) hangUp();
  });
  finished(request.resume(), () => {
    clearTimeout(timer);
    stream.end();
  });
  return stream;
}
