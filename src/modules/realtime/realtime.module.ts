import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis/analysis.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { EventsController } from './events.controller.js';
import { EventsService } from './events.service.js';
import { GameWatchService } from './game-watch.service.js';
import { PgNotifier } from './pg-notifier.service.js';
import { PresenceRepository } from './presence.repository.js';
import { ScreenRendererService } from './screen-renderer.service.js';
import { ScreensController } from './screens.controller.js';
import { ScreensService } from './screens.service.js';
import { SseWriterService } from './sse-writer.service.js';
import { SubscriptionService } from './subscription.service.js';

@Module({
  imports: [AnalysisModule, AuthModule, EditionsModule, GamesModule, LimitsModule, QueriesModule],
  controllers: [EventsController, ScreensController],
  providers: [
    EventsService,
    GameWatchService,
    PgNotifier,
    PresenceRepository,
    ScreenRendererService,
    ScreensService,
    SseWriterService,
    SubscriptionService,
  ],
  exports: [PgNotifier, SseWriterService, SubscriptionService],
})
export class RealtimeModule {}
