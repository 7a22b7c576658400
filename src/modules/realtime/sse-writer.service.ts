import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import type { Caller } from '../../http/caller.js';
import { Metrics } from '../../observability/metrics.service.js';
import { Subscription } from './subscription.js';
import { SubscriptionService, type Following } from './subscription.service.js';

const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-store, no-transform',
  // nginx would otherwise hold the events back until its buffer is full.
  'x-accel-buffering': 'no',
};

const OPENING = 'retry: 1000\n\n';
const HEARTBEAT = ': heartbeat\n\n';
/** A sign of life inside a message, where a comment cannot stand. */
const BLANK = ' ';
/** A reader who takes nothing for this many heartbeats is cut off. */
const HEARTBEATS_OF_PATIENCE = 2;

export interface Stream<Item, Position> extends Following<Item, Position> {
  textOf(items: readonly Item[]): string | Buffer;
  /** For a source whose messages are written in several pieces. */
  isInMessage?(position: Position): boolean;
}

/** One whole Server-Sent Event. */
export function sseMessage(id: number, json: string): string {
  return `id: ${id}\ndata: ${json}\n\n`;
}

/** Whether the response emits the event in time, and before it is closed. */
async function emits(response: ServerResponse, event: 'drain' | 'finish', ms: number): Promise<boolean> {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, ms);
  response.once('close', giveUp);
  try {
    if (!response.destroyed) await once(response, event, waiting);
    return !waiting.signal.aborted;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
    response.off('close', giveUp);
  }
}

/** Answers with Server-Sent Events. Not Nest's `@Sse`, which cannot answer 204 or wait for a slow reader. */
@Injectable()
export class SseWriterService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly subscriptions: SubscriptionService,
    private readonly metrics: Metrics,
  ) {}

  send<Item, Position>(caller: Caller, reply: FastifyReply, stream: Stream<Item, Position>): Promise<void> {
    return this.subscriptions.subscribe(caller, stream, async (subscription) => {
      reply.headers(STREAM_HEADERS).hijack();
      const response = reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
      if (!caller.wantsBody) return void response.end();
      if ((await this.write(response, stream, subscription)) || response.destroyed) return;
      this.metrics.listenersCutOff.inc();
      // A reset also frees what the kernel holds for it.
      response.socket?.resetAndDestroy();
    });
  }

  /** The next items are read only when the socket has taken the last. False if it stopped taking them. */
  private async write<Item, Position>(
    response: ServerResponse,
    stream: Stream<Item, Position>,
    subscription: Subscription<Item, Position>,
  ): Promise<boolean> {
    const heartbeatMs = this.config.heartbeatSeconds * 1000;
    const patience = HEARTBEATS_OF_PATIENCE * heartbeatMs;
    response.write(OPENING);
    while (!subscription.ending) {
      const items = await subscription.next(heartbeatMs);
      if (items.length === 0 && subscription.ending) break;
      const text =
        items.length > 0 ? stream.textOf(items) : stream.isInMessage?.(subscription.position) ? BLANK : HEARTBEAT;
      if (!response.write(text) && !(await emits(response, 'drain', patience))) return false;
    }
    return emits(response.end(), 'finish', patience);
  }
}
