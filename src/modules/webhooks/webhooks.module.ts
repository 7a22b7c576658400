import { Module } from '@nestjs/common';
import { ClubFeedModule } from '../club-feed/club-feed.module.js';
import { ClubsModule } from '../clubs/clubs.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { WebhookSender } from './webhook-sender.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [ClubFeedModule, ClubsModule, LimitsModule],
  controllers: [WebhooksController],
  providers: [WebhookSender, WebhooksService],
})
export class WebhooksModule {}
