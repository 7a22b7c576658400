import { Transform, type Readable, type TransformCallback } from 'node:stream';
import { problem, type Problem } from '../../http/problem.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import type { Capacity } from './capacity.js';

const PROGRESS_BYTES = 1024;
const PROGRESS_SECONDS = 10;
/** What a chunk takes of memory, however few bytes it has. */
const LEAST_CHUNK_BYTES = 256;

function stalled(): Problem {
  return problem('request-timeout', LIMIT_TEXTS.stalledBody(PROGRESS_BYTES, PROGRESS_SECONDS));
}

/** Passes a request's body on, and counts it as it arrives. Fails if there is no room for it, or if it stalls. */
export class BodyMeter extends Transform {
  private held = 0;
  private sinceProgress = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly source: Readable,
    private readonly capacity: Capacity,
    private readonly address: string,
    private readonly bodyLimit: number,
  ) {
    super();
    // Not before, since a body may be refused unread, for its type or its declared length.
    this.once('resume', () => {
      if (this.destroyed) return;
      if (source.destroyed) return void this.destroy(new Error('The request was broken off'));
      this.timer = setTimeout(() => this.destroy(stalled()), PROGRESS_SECONDS * 1000).unref();
      source.once('error', (error) => this.destroy(error)).pipe(this);
    });
    // Fastify stops listening once it has refused the body.
    this.on('error', () => {});
  }

  /** For when the body is of no more use. */
  release(): void {
    this.destroy();
    this.capacity.release(this.address, this.held);
    this.held = 0;
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    const bytes = Math.max(chunk.length, LEAST_CHUNK_BYTES);
    try {
      // A body's own bytes do not count against it, so that one of the largest size can always be sent.
      this.capacity.take(this.address, bytes, Math.min(this.held + bytes, this.bodyLimit));
    } catch (refusal) {
      return done(refusal as Error);
    }
    this.held += bytes;
    this.sinceProgress += chunk.length;
    if (this.sinceProgress >= PROGRESS_BYTES) {
      this.sinceProgress = 0;
      this.timer?.refresh();
    }
    done(null, chunk);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearTimeout(this.timer);
    // What is still to come is thrown away, so that the sender gets as far as reading the refusal.
    if (this.timer) this.source.unpipe(this).resume();
    done(error);
  }
}
