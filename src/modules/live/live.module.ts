import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { Feeds } from './feeds.js';
import { StreamController } from './stream.controller.js';
import { Streams } from './streams.js';

@Module({
  imports: [GamesModule, LimitsModule],
  controllers: [StreamController],
  providers: [Feeds, Streams],
  exports: [Feeds, Streams],
})
export class LiveModule {}
