import { Module } from '@nestjs/common';
import { LimitsModule } from '../../limits/limits.module.js';
import { ClubsModule } from '../clubs.module.js';
import { FeedModule } from '../feed/feed.module.js';
import { WebhookSenderService } from './webhook-sender.service.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksRepository } from './webhooks.repository.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [FeedModule, ClubsModule, LimitsModule],
  controllers: [WebhooksController],
  providers: [WebhooksRepository, WebhookSenderService, WebhooksService],
})
export class WebhooksModule {}
