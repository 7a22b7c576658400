import type { OutgoingHttpHeaders } from 'node:http';
import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { isOver } from '../../domain/index.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import { versionNotFound } from '../games/problems.js';
import type { Config } from '../../config/config.js';
import { Field, queryNumber } from '../../http/fields.js';
import { invalidField } from '../../http/problem.js';
import { validQuery } from '../../http/validation.js';
import { CONFIG } from '../../config/injection.js';
import { Metrics } from '../../observability/metrics.js';
import { STREAM_HEADERS, streamEvents } from './event-stream.js';
import { Feeds } from './feeds.js';

const DESCRIPTION = `The stream opens with \`retry: 1000\`. Then come the stored events after the version that you name, and then each new one
once it is committed: every event once, in order. A message has no name, its \`id\` is the version, and its \`data\` is the
event as \`/events\` gives it, on one line. A command's last event is \`command-completed\`. In silence the comment
\`: heartbeat\` comes every 15 seconds, unless the operator has chosen otherwise.

The stream closes after the last event of a game that is over (a finished table game is not, while it can be undone),
after the command that takes away your token's seat, when the game is purged or a failover takes events back, when the instance stops, and if you take
nothing from it for two heartbeats. In every case, connect again with \`Last-Event-ID\`: 204, 401 or 404 says that nothing
more will come, and after 429 or 503 you should wait and try again. A version that the log has not reached is 404.`;

export class StreamQuery {
  @Field(queryNumber(0), { optional: true, description: 'Begin after this version. Default 0: the whole log.' })
  after?: number;
}

/** The header wins, since an EventSource that reconnects keeps its first address. */
function resumePoint(request: FastifyRequest): number {
  const { after = 0 } = validQuery(StreamQuery, request);
  const header = request.headers['last-event-id'];
  if (!header) return after;
  if (/^\d{1,15}$/.test(String(header))) return Number(header);
  throw invalidField('Last-Event-ID', { en: 'must be the version of an event', da: 'skal være en hændelses version' });
}

@Controller('v1/games/:id')
export class StreamController {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly door: Doorkeeper,
    private readonly feeds: Feeds,
    private readonly metrics: Metrics,
  ) {}

  @Get('stream')
  @Operation({
    id: 'streamEvents',
    tag: 'Queries',
    summary: 'Follow the log as Server-Sent Events',
    description: DESCRIPTION,
    token: 'reader',
    query: StreamQuery,
    headers: { 'Last-Event-ID': 'The version of the last event that you have. It overrides `after`.' },
    texts: { 'text/event-stream': 'Messages of two lines, `id: <version>` and `data: <an Event as JSON>`.' },
    noContent: 'The game is over, and you have its last event. An `EventSource` stops on this.',
  })
  async stream(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const visit = await this.door.admitReader(request);
    const after = resumePoint(request);
    const { version } = visit.game.state;
    if (after >= version && isOver(visit.game.state)) return void reply.status(204).send();
    if (after > version) throw versionNotFound(visit.game);

    return this.feeds.listen(visit, after, reply, async (listener) => {
      reply.headers(STREAM_HEADERS).hijack();
      const response = reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
      if (request.method === 'HEAD') return void response.end();
      if (await streamEvents(listener, response, this.config.heartbeatSeconds * 1000)) return;
      this.metrics.listenersCutOff.inc();
      // A reset also frees what the kernel holds for it.
      response.socket?.resetAndDestroy();
    });
  }
}
