import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { RealtimeModule } from './realtime.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { ScreenRenderer } from './screen-renderer.service.js';
import { ScreensController } from './screens.controller.js';

@Module({
  imports: [EditionsModule, GamesModule, RealtimeModule, QueriesModule],
  controllers: [ScreensController],
  providers: [ScreenRenderer],
})
export class ScreensModule {}
