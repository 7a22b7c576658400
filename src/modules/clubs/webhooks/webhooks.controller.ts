import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../../http/caller.js';
import { Operation } from '../../../http/operation.decorator.js';
import type { Page } from '../../../http/paging.js';
import { CurrentClubAuth, type ClubAuth } from '../../auth/club-access.service.js';
import { CurrentClubRequest, type ClubRequest } from '../club-change.service.js';
import { NewSecretDto } from './dto/new-secret.dto.js';
import { NewWebhookDto } from './dto/new-webhook.dto.js';
import { MAX_OLD_SECRETS, OVERLAP_HOURS } from './secrets.js';
import * as schemas from './webhooks.schemas.js';
import { WebhooksService, type CreatedWebhook, type RotatedSecret, type WebhookView } from './webhooks.service.js';

@ApiTags('Clubs')
@Controller('v1/clubs/:id/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post()
  @Access('club-organiser')
  @Operation({
    id: 'createWebhook',
    summary: 'Have the club’s feed sent to a URL',
    description:
      'The URL gets a `WebhookMessage` for each item: in order, one at a time, and at least once. Webhooks are off, and this is 409 `webhooks-off`, until the operator sets `FINANS_WEBHOOK_HOSTS`.',
    answer: schemas.createdWebhook,
    status: 201,
    location: ({ webhook }) => `/v1/clubs/${webhook.club}/webhooks/${webhook.id}`,
    idempotency: { record: 'with-work', secret: true },
    errors: [409],
  })
  create(@CurrentClubRequest() request: ClubRequest, @Body() body: NewWebhookDto): Promise<CreatedWebhook> {
    return this.webhooks.create(request, body);
  }

  @Get()
  @Access('club-organiser')
  @Operation({ id: 'listWebhooks', summary: 'List the club’s webhooks', answer: schemas.webhookPage })
  list(@CurrentClubAuth() { club }: ClubAuth, @CurrentCaller() { language }: Caller): Promise<Page<WebhookView>> {
    return this.webhooks.list(club.id, language);
  }

  @Get(':webhook')
  @Access('club-organiser')
  @Operation({ id: 'getWebhook', summary: 'A webhook’s position and last error', answer: schemas.webhook })
  find(
    @CurrentClubAuth() { club }: ClubAuth,
    @Param('webhook') id: string,
    @CurrentCaller() { language }: Caller,
  ): Promise<WebhookView> {
    return this.webhooks.find(club.id, id, language);
  }

  @Post(':webhook/secrets')
  @Access('club-organiser')
  @Operation({
    id: 'rotateWebhookSecret',
    summary: 'Give a webhook a new secret',
    description: `For ${OVERLAP_HOURS} hours, each message is signed with the previous secret too, so the receiver can change over without missing any. At most the ${MAX_OLD_SECRETS} latest previous secrets sign.`,
    answer: schemas.rotatedSecret,
    status: 201,
    idempotency: { record: 'with-work', secret: true },
  })
  rotateSecret(
    @CurrentClubRequest() request: ClubRequest,
    @Param('webhook') id: string,
    @Body() _none: NewSecretDto,
  ): Promise<RotatedSecret> {
    return this.webhooks.rotateSecret(request, id);
  }

  @Delete(':webhook')
  @Access('club-organiser')
  @Operation({
    id: 'deleteWebhook',
    summary: 'Delete a webhook',
    status: 204,
    noContent: 'No other try begins. One that is under way may still arrive.',
    idempotency: { record: 'with-work' },
  })
  delete(@CurrentClubRequest() request: ClubRequest, @Param('webhook') id: string): Promise<void> {
    return this.webhooks.delete(request, id);
  }
}
