import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { Feeds } from './game-watch.service.js';
import { ListenerLimits } from './listener-limits.js';
import { EventsController } from './events.controller.js';
import { Streams } from './sse-writer.service.js';

@Module({
  imports: [GamesModule, LimitsModule],
  controllers: [EventsController],
  providers: [Feeds, ListenerLimits, Streams],
  exports: [Feeds, ListenerLimits, Streams],
})
export class RealtimeModule {}
