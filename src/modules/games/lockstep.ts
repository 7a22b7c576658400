import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';

export const COMMAND_ROUTE = '/v1/games/:id/commands';

/**
 * A command runs through more code than a processor's caches hold. So it waits for the requests that have already
 * reached the process, and they then take turns at each `await`, while that code is at hand. No result depends on it.
 */
@Injectable()
export class Lockstep {
  private readonly waiting: (() => void)[] = [];

  constructor({ httpAdapter }: HttpAdapterHost) {
    httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
      if (route.url === COMMAND_ROUTE) route.preHandler = (_request, _reply, done) => this.gather(done);
    });
  }

  private gather(goOn: () => void): void {
    if (this.waiting.push(goOn) === 1) setImmediate(() => this.waiting.splice(0).forEach((waiter) => waiter()));
  }
}
