import { Module } from '@nestjs/common';
import { EditionsModule } from '../../editions/editions.module.js';
import { LimitsModule } from '../../limits/limits.module.js';
import { OutboxModule } from '../../outbox/outbox.module.js';
import { RealtimeModule } from '../../realtime/realtime.module.js';
import { ClubsModule } from '../clubs.module.js';
import { FeedRepository } from './feed.repository.js';
import { FeedWatchService } from './feed-watch.service.js';
import { FeedWriterService } from './feed-writer.service.js';
import { FeedController } from './feed.controller.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [ClubsModule, EditionsModule, LimitsModule, RealtimeModule, OutboxModule],
  controllers: [FeedController],
  providers: [FeedRepository, FeedService, FeedWatchService, FeedWriterService],
  exports: [FeedRepository, FeedWriterService],
})
export class FeedModule {}
