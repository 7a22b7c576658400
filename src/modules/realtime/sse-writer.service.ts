import type { OutgoingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { isOver } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import { Metrics } from '../../observability/metrics.js';
import type { Follower } from '../games/auth.decorators.js';
import { versionNotFound } from '../games/problems.js';
import { eventMessages, STREAM_HEADERS, writeStream, type Pieces } from './event-stream.js';
import { Feeds } from './game-watch.service.js';
import type { Listener } from './listener.js';

/** Answers with Server-Sent Events. Not Nest's `@Sse`, which cannot answer 204 or wait for a slow reader. */
@Injectable()
export class Streams {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly feeds: Feeds,
    private readonly metrics: Metrics,
  ) {}

  async sendEvents(caller: Caller, reply: FastifyReply, follower: Follower, after: number): Promise<void> {
    const { state } = follower;
    if (after >= state.version && isOver(state)) return void reply.status(204).send();
    return this.send(caller, reply, follower, after, eventMessages);
  }

  /** Sends what `messages` makes of a listener that begins after a version. */
  async send(
    caller: Caller,
    reply: FastifyReply,
    follower: Follower,
    after: number,
    messages: (listener: Listener, heartbeatMs: number) => Pieces,
  ): Promise<void> {
    if (after > follower.state.version) throw versionNotFound(follower);
    return this.feeds.listen(follower, after, caller, (listener) =>
      this.write(caller, reply, (heartbeatMs) => messages(listener, heartbeatMs)),
    );
  }

  async write(caller: Caller, reply: FastifyReply, messages: (heartbeatMs: number) => Pieces): Promise<void> {
    const heartbeatMs = this.config.heartbeatSeconds * 1000;
    reply.headers(STREAM_HEADERS).hijack();
    const response = reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    if (!caller.wantsBody) return void response.end();
    if (await writeStream(messages(heartbeatMs), response, heartbeatMs)) return;
    this.metrics.listenersCutOff.inc();
    // A reset also frees what the kernel holds for it.
    response.socket?.resetAndDestroy();
  }
}
