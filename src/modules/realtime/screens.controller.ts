import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import { CurrentFollower, type Follower } from '../games/auth.decorators.js';
import { ScreenQuery } from './dto/screen.dto.js';
import { LastEventId } from './last-event-id.decorator.js';
import { screen } from './screens.schemas.js';
import { ScreensService } from './screens.service.js';

const DESCRIPTION = `The first message comes at once, and one follows each command once it is committed. A message has no name, its \`id\` is
the game's version, and its \`data\` is a \`Screen\` on one line. Each part is what its own route gives you at that version,
except that each player also has \`online\`. When that changes, a message comes with the same \`id\` and no story.
If you fall behind, one message brings the newest state and all the lines between.

The stream stays open after the game's end. When a rematch is opened, a message with the same \`id\` and no story shows it
as \`game.rematch\`. Heartbeats, and the other causes for closing, are those of \`/stream\`: connect again with
\`Last-Event-ID\`. A version that the log has not reached is 404.`;

@ApiTags('Queries')
@Controller('v1/games/:id')
export class ScreensController {
  constructor(private readonly screens: ScreensService) {}

  @Get('live')
  @Access('reader')
  @Operation({
    id: 'followGame',
    summary: 'Follow the game, your actions and the story as Server-Sent Events',
    description: DESCRIPTION,
    headers: { 'Last-Event-ID': 'The `id` of the last message that you have. It overrides `after`.' },
    messages: screen,
  })
  live(
    @CurrentFollower() follower: Follower,
    @Query() query: ScreenQuery,
    @LastEventId() lastEventId: number | undefined,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.screens.stream(caller, reply, follower, { ...query, after: lastEventId ?? query.after });
  }
}
