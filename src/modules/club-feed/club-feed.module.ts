import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LiveModule } from '../live/live.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { FeedFollowers } from './feed-followers.js';
import { FeedReader } from './feed-reader.js';
import { FeedWriter } from './feed-writer.js';
import { FeedController } from './feed.controller.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [ClubsModule, EditionsModule, LimitsModule, LiveModule, OutboxModule],
  controllers: [FeedController],
  providers: [FeedFollowers, FeedReader, FeedService, FeedWriter],
  exports: [FeedReader, FeedWriter],
})
export class ClubFeedModule {}
