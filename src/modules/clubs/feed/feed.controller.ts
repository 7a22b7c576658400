import { Controller, Get, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Access } from '../../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../../http/caller.js';
import { wantsStream } from '../../../http/format.js';
import { Operation, type ValueOf } from '../../../http/operation.decorator.js';
import { CurrentClubAuth, type ClubAuth } from '../../auth/club-access.service.js';
import { LastEventId } from '../../realtime/last-event-id.decorator.js';
import * as schemas from './feed.schemas.js';
import { FeedQuery } from './dto/feed.dto.js';
import { FeedService } from './feed.service.js';

const DESCRIPTION = `What has happened in the club’s games, in one order. Positions only rise, so \`after\` misses nothing. Without a token,
the items of private games are left out. An item tells how things were then: ask the game for how they are.

With \`wait\` it is a long poll: ask again with the answer’s \`position\` as \`after\`.

With \`Accept: text/event-stream\` it is a stream, which ignores \`wait\` and \`limit\`. A message has no name, its \`id\` is
the position, and its \`data\` is the item. The stream closes when your token is replaced, when the instance stops, and if you
take nothing from it for two heartbeats. Connect again with \`Last-Event-ID\`.
An \`EventSource\` sends a watch token of the club as \`?token=\`. Any other \`token\` there is 401.

A position that the feed has not reached is 400. If the feed gave it to you, a failover has lost commits.
After a restore of a backup your position stays good: the feed goes on above it, with \`feed-restored\`.`;

@ApiTags('Clubs')
@Controller('v1/clubs/:id')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Get('feed')
  @Access('club-reader')
  @Operation({
    id: 'getClubFeed',
    summary: 'Follow all of a club’s games: a list, a long poll or a stream',
    description: DESCRIPTION,
    headers: { 'Last-Event-ID': 'The position of the last item that you have. It overrides `after`.' },
    answer: schemas.feedPage,
    messages: schemas.feedItem,
  })
  async follow(
    @CurrentClubAuth() auth: ClubAuth,
    @Query() query: FeedQuery,
    @LastEventId() lastEventId: number | undefined,
    @CurrentCaller() caller: Caller,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const asked = { ...query, after: lastEventId ?? query.after };
    if (wantsStream(request)) await this.feed.stream(caller, reply, auth, asked);
    else reply.send((await this.feed.page(caller, auth, asked)) satisfies ValueOf<typeof schemas.feedPage>);
  }
}
