import { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply, onSendHookHandler } from 'fastify';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { addressOf } from '../../http/address.js';
import { onceClosed, type Caller } from '../../http/caller.js';
import { LARGE_ANSWER } from '../../http/compression.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { Capacity, type CapacityLimits } from './capacity.js';
import { FairQueue, type FairQueueLimits } from './fair-queue.js';
import { SMALL_READ_EVENTS, WorkloadService } from './workload.service.js';
import { MIB } from '../../log/limits.js';

const LONGEST_STALL_SECONDS = 60;

const UNREAD: CapacityLimits = {
  perAddress: 32 * MIB,
  inAll: 128 * MIB,
  unit: LIMIT_TEXTS.unreadBytes,
};
const DOWNLOADS: FairQueueLimits = {
  running: { perAddress: 8, inAll: 64 },
  places: { perAddress: 1000, inAll: 4000, unit: LIMIT_TEXTS.downloads },
};

/** Bounds what large answers hold while they wait to be read, and for how long. */
@Injectable()
export class ResponseLimiter {
  private readonly unread = new Capacity(UNREAD);
  private readonly downloads = new FairQueue(DOWNLOADS);
  private readonly stallMs: number;

  constructor(
    @Inject(CONFIG) { requestTimeoutSeconds }: Config,
    private readonly workload: WorkloadService,
  ) {
    this.stallMs = Math.min(requestTimeoutSeconds, LONGEST_STALL_SECONDS) * 1000;
  }

  readonly count: onSendHookHandler = (_request, reply, payload, done) => {
    // A download may fail before its first byte, and the problem is not to be saved as the file.
    if (reply.statusCode >= 400)
      reply.removeHeader('content-disposition').removeHeader('content-encoding').removeHeader('etag');
    if (typeof payload === 'string' && payload.length > LARGE_ANSWER) this.hold(reply, Buffer.byteLength(payload));
    done();
  };

  /** Sends a file that is made from so many events, each piece when the socket has taken the last. */
  async download(
    caller: Caller,
    reply: FastifyReply,
    file: { name: string; type: string; events: number; pieces: AsyncIterable<string | Buffer> },
  ): Promise<void> {
    const send = (): Promise<void> => {
      // For HEAD, Fastify would read the whole stream and throw it away.
      const pieces = reply.request.method === 'HEAD' ? [] : this.whileRead(reply, file.pieces);
      reply.type(file.type).header('content-disposition', `attachment; filename="${file.name}"`);
      reply.send(Readable.from(pieces, { objectMode: false }));
      return new Promise((resolve) => onceClosed(reply, resolve));
    };
    this.workload.admit(caller);
    await (file.events <= SMALL_READ_EVENTS ? send() : this.downloads.run(caller, send));
  }

  private hold(reply: FastifyReply, bytes: number): void {
    const address = addressOf(reply.request);
    // A POST has taken effect by now, and so must be answered.
    if (reply.request.method === 'POST') this.unread.add(address, bytes);
    else this.unread.take(address, bytes);
    onceClosed(reply, () => this.unread.release(address, bytes));
    this.cutOffLater(reply);
  }

  /** The clock runs while the reader is waited for, and not while the next piece is. */
  private async *whileRead<Piece>(reply: FastifyReply, pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
    for await (const piece of pieces) {
      const timer = this.cutOffTimer(reply);
      try {
        yield piece;
      } finally {
        clearTimeout(timer);
      }
    }
    this.cutOffLater(reply);
  }

  private cutOffLater(reply: FastifyReply): void {
    const timer = this.cutOffTimer(reply);
    onceClosed(reply, () => clearTimeout(timer));
  }

  private cutOffTimer({ request }: FastifyReply): NodeJS.Timeout {
    return setTimeout(() => request.raw.socket.destroy(), this.stallMs).unref();
  }
}
