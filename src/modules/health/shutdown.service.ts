import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import type { onRequestHookHandler } from 'fastify';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import { sendProblem } from '../../http/problem.filter.js';
import { shuttingDown } from '../../http/problem.js';

/** Under the ten seconds after which Docker kills. */
const GRACE_MS = 8000;
const LOOK_MS = 20;

/** A graceful stop: new requests are refused, those begun are answered, and then the connections are closed. */
@Injectable()
export class ShutdownService implements BeforeApplicationShutdown {
  private unanswered = 0;
  private stopping = false;

  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  readonly admit: onRequestHookHandler = (request, reply, done) => {
    if (this.stopping && request.url !== '/health/live') {
      return sendProblem(shuttingDown(), request, reply.header('connection', 'close'));
    }
    this.unanswered++;
    reply.raw.on('close', () => this.unanswered--);
    done();
  };

  /** Nest calls this once streams have been told to end and the scheduler has stopped. */
  async beforeApplicationShutdown(): Promise<void> {
    this.stopping = true;
    const deadline = performance.now() + GRACE_MS;
    while (this.unanswered > 0 && performance.now() < deadline) await sleep(LOOK_MS);
    if (this.unanswered > 0) this.logger.warn({ requests: this.unanswered }, 'Broke off unanswered requests');
  }
}
