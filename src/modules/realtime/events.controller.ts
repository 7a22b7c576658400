import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { event } from '../../log/schemas/events.js';
import { CurrentFollower, type Follower } from '../games/auth.decorators.js';
import { EventsQuery } from '../queries/dto/events.dto.js';
import { eventPage } from '../queries/queries.schemas.js';
import { StreamQuery } from './dto/stream.dto.js';
import { EventsService } from './events.service.js';
import { LastEventId } from './last-event-id.decorator.js';

const DESCRIPTION = `The stream opens with \`retry: 1000\`. Then come the stored events after the version that you name, and then each new one
once it is committed: every event once, in order. A message has no name, its \`id\` is the version, and its \`data\` is the
event as \`/events\` gives it, on one line. A command's last event is \`command-completed\`. In silence the comment
\`: heartbeat\` comes every 15 seconds, unless the operator has chosen otherwise.

The stream closes after the last event of a game that is over (a finished table game is not, while it can be undone),
after the command that takes away your token's seat, when your token is replaced, when the game is purged or a failover takes events back, when the instance stops, and if you take
nothing from it for two heartbeats. In every case, connect again with \`Last-Event-ID\`: 204, 401 or 404 says that nothing
more will come, and after 429 or 503 you should wait and try again. A version that the log has not reached is 404.`;

@ApiTags('Queries')
@Controller('v1/games/:id')
export class EventsController {
  constructor(private readonly events: EventsService) {}

  @Get('events')
  @Access('reader')
  @Operation({ id: 'getEvents', summary: 'The log, exactly as it is stored', answer: eventPage })
  page(
    @CurrentFollower() follower: Follower,
    @Query() query: EventsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<LoggedEvent>> {
    return this.events.page(caller, follower, query);
  }

  @Get('stream')
  @Access('reader')
  @Operation({
    id: 'streamEvents',
    summary: 'Follow the log as Server-Sent Events',
    description: DESCRIPTION,
    headers: { 'Last-Event-ID': 'The version of the last event that you have. It overrides `after`.' },
    messages: event,
    noContent: 'The game is over, and you have its last event. An `EventSource` stops on this.',
  })
  stream(
    @CurrentFollower() follower: Follower,
    @Query() query: StreamQuery,
    @LastEventId() lastEventId: number | undefined,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // The header wins, since an EventSource that reconnects keeps its first address.
    return this.events.stream(caller, reply, follower, lastEventId ?? query.after ?? 0);
  }
}
