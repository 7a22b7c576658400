import { Module } from '@nestjs/common';
import { EditionsModule } from '../../editions/editions.module.js';
import { LimitsModule } from '../../limits/limits.module.js';
import { OutboxModule } from '../../outbox/outbox.module.js';
import { RealtimeModule } from '../../realtime/realtime.module.js';
import { ClubsModule } from '../clubs.module.js';
import { FeedReaderService } from './feed-reader.service.js';
import { FeedWatchService } from './feed-watch.service.js';
import { FeedWriterService } from './feed-writer.service.js';
import { FeedController } from './feed.controller.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [ClubsModule, EditionsModule, LimitsModule, RealtimeModule, OutboxModule],
  controllers: [FeedController],
  providers: [FeedReaderService, FeedService, FeedWatchService, FeedWriterService],
  exports: [FeedReaderService, FeedWriterService],
})
export class FeedModule {}
