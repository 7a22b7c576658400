import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Config } from '../../../config/config.js';
import { CONFIG } from '../../../config/injection.js';
import { ClockService } from '../../../database/clock.service.js';
import type { Language } from '../../../domain/index.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import type { Webhook } from '../../../generated/prisma/client.js';
import type { Page } from '../../../http/paging.js';
import { invalidField, problem, type Problem } from '../../../http/problem.js';
import { uuidIn } from '../../../log/uuid.js';
import { FAILURE_TEXTS, FEED_TEXTS, WEBHOOK_TEXTS } from '../../../wording/service/feed.js';
import { FEED_TYPES, type FeedType } from '../../games/announcements.js';
import { ClubChangeService, type ClubRequest } from '../club-change.service.js';
import { FeedWriterService } from '../feed/feed-writer.service.js';
import { FeedRepository } from '../feed/feed.repository.js';
import { GONE } from './back-off.js';
import { clearanceOf, webhookUrl } from './destination.js';
import type { NewWebhookDto } from './dto/new-webhook.dto.js';
import type { Failure } from './post.js';
import { retire, type Secrets } from './secrets.js';
import { newSecret } from './signature.js';
import { WebhooksRepository } from './webhooks.repository.js';

export const MAX_WEBHOOKS = 10;
export const WEBHOOK_STATUSES = ['active', 'failing', 'disabled'] as const;

export interface WebhookError extends Pick<Failure, 'code' | 'status'> {
  at: string;
  detail: string;
}

export interface WebhookView {
  id: string;
  club: string;
  url: string;
  types: FeedType[];
  language: Language;
  status: (typeof WEBHOOK_STATUSES)[number];
  position: number;
  failures: number;
  failingSince: string | null;
  retryAt: string | null;
  lastError: WebhookError | null;
  createdAt: string;
}

export interface CreatedWebhook {
  webhook: WebhookView;
  secret: string;
}

export interface RotatedSecret {
  secret: string;
  previousExpiresAt: string;
}

function errorView({ at, code, status, cause }: Failure & { at: string }, language: Language): WebhookError {
  const detail = status === GONE ? WEBHOOK_TEXTS.gone : FAILURE_TEXTS[code](String(status ?? cause));
  return { at, code, status, detail: detail[language] };
}

function webhookView(row: Webhook, language: Language): WebhookView {
  const { id, url, failures, dueAt } = row;
  const lastError = row.lastError as (Failure & { at: string }) | null;
  return {
    id,
    club: row.clubId,
    url,
    types: row.types as FeedType[],
    language: row.language as Language,
    status: dueAt === null ? 'disabled' : failures > 0 ? 'failing' : 'active',
    position: Number(row.position),
    failures,
    failingSince: row.failingSince?.toISOString() ?? null,
    retryAt: failures > 0 && dueAt ? dueAt.toISOString() : null,
    lastError: lastError && errorView(lastError, language),
    createdAt: row.createdAt.toISOString(),
  };
}

function webhookNotFound(): Problem {
  return problem('webhook-not-found', WEBHOOK_TEXTS.notFound);
}

@Injectable()
export class WebhooksService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly webhooks: WebhooksRepository,
    private readonly writer: FeedWriterService,
    private readonly reader: FeedRepository,
    private readonly changes: ClubChangeService,
    private readonly clock: ClockService,
  ) {}

  async create(request: ClubRequest, wanted: NewWebhookDto): Promise<CreatedWebhook> {
    const allowed = { ...wanted, url: this.allowed(wanted.url) };
    // So that it is not sent what happened just before.
    await this.writer.numbering.flush();
    return this.changes.commit(request, (transaction) => this.add(transaction, request, allowed), { webhooks: 1 });
  }

  async list(clubId: string, language: Language): Promise<Page<WebhookView>> {
    const rows = await this.webhooks.list(clubId);
    return { items: rows.map((row) => webhookView(row, language)), next: null };
  }

  async find(clubId: string, given: string, language: Language): Promise<WebhookView> {
    const id = uuidIn(given);
    const row = id && (await this.webhooks.find(clubId, id));
    if (!row) throw webhookNotFound();
    return webhookView(row, language);
  }

  rotateSecret(request: ClubRequest, given: string): Promise<RotatedSecret> {
    const id = uuidIn(given);
    const rotate = async (transaction: Queryable): Promise<RotatedSecret> => {
      const row = id && (await this.webhooks.find(request.auth.club.id, id, transaction));
      if (!row) throw webhookNotFound();
      const [secret, oldSecrets] = [newSecret(), retire(row as Secrets, this.clock.now())];
      await this.webhooks.setSecrets(transaction, row.id, { secret, oldSecrets });
      return { secret, previousExpiresAt: oldSecrets[0].until };
    };
    return this.changes.commit(request, rotate, { webhooks: 1 });
  }

  async delete(request: ClubRequest, given: string): Promise<void> {
    const id = uuidIn(given);
    await this.changes.commit(request, async (transaction) => {
      const deleted = id && (await this.webhooks.remove(transaction, request.auth.club.id, id));
      if (!deleted) throw webhookNotFound();
      return {};
    });
  }

  private async add(
    transaction: Queryable,
    { auth, caller }: ClubRequest,
    wanted: NewWebhookDto,
  ): Promise<CreatedWebhook> {
    const [clubId, { language }] = [auth.club.id, caller];
    if ((await this.webhooks.count(transaction, clubId)) >= MAX_WEBHOOKS) {
      throw problem('too-many-webhooks', WEBHOOK_TEXTS.tooMany(MAX_WEBHOOKS), { members: { limit: MAX_WEBHOOKS } });
    }
    // So that each item is either before `latest`, or numbered by somebody who sees this webhook.
    await this.writer.numbering.lock(transaction);
    const [latest = 0] = await this.reader.ends([clubId], transaction);
    const { url, after: position = latest } = wanted;
    if (position > latest) throw invalidField('after', FEED_TEXTS.beyondFeed(latest));
    const types = FEED_TYPES.filter((type) => wanted.types?.includes(type) ?? true);
    const [id, secret, now] = [randomUUID(), newSecret(), new Date(this.clock.now())];
    const row = await this.webhooks.add(transaction, {
      id,
      clubId,
      url,
      types,
      language,
      secret,
      position,
      latest,
      createdAt: now,
      dueAt: now,
    });
    return { webhook: webhookView(row, language), secret };
  }

  private allowed(given: string): string {
    const hosts = this.config.webhookHosts;
    if (!hosts) throw problem('webhooks-off', WEBHOOK_TEXTS.off);
    const url = webhookUrl(given);
    if (!url) throw invalidField('url', WEBHOOK_TEXTS.url);
    if (!clearanceOf(url, hosts)) throw invalidField('url', WEBHOOK_TEXTS.host);
    return url.href;
  }
}
