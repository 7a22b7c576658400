import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { Feeds } from './feeds.js';
import { ListenerLimits } from './listener-limits.js';
import { StreamController } from './stream.controller.js';
import { Streams } from './streams.js';

@Module({
  imports: [GamesModule, LimitsModule],
  controllers: [StreamController],
  providers: [Feeds, ListenerLimits, Streams],
  exports: [Feeds, ListenerLimits, Streams],
})
export class LiveModule {}
