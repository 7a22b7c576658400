import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../http/caller.js';
import type { Follower } from '../games/auth.decorators.js';
import { versionNotFound } from '../games/problems.js';
import { ScreenQuery } from './dto/screen.dto.js';
import { GameWatchService, rightOf } from './game-watch.service.js';
import { ScreenRendererService } from './screen-renderer.service.js';
import { ScreensSource, type ScreenPosition } from './screens.source.js';
import { SseWriterService } from './sse-writer.service.js';

@Injectable()
export class ScreensService {
  constructor(
    private readonly games: GameWatchService,
    private readonly renderer: ScreenRendererService,
    private readonly writer: SseWriterService,
  ) {}

  /** The first message tells the story after `query.after`. */
  async stream(caller: Caller, reply: FastifyReply, follower: Follower, query: ScreenQuery): Promise<void> {
    const { after = follower.state.version, include = [] } = query;
    if (after > follower.state.version) throw versionNotFound(follower);
    const watched = await this.games.of(follower);
    const view = {
      caller,
      follower,
      watched,
      query,
      language: caller.language,
      withEvents: include.includes('events'),
      withChances: include.includes('chances'),
    };
    return this.writer.send<string | Buffer, ScreenPosition>(caller, reply, {
      source: watched.attended(new ScreensSource(view, this.renderer), follower.bearer),
      from: { version: after },
      ...rightOf(follower),
      textOf: ([piece = '']) => piece,
      isInMessage: ({ rest }) => rest !== undefined,
    });
  }
}
