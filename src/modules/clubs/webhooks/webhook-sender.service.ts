import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { ApplicationEvents } from '../../../common/application-events.js';
import { PeriodicTask } from '../../../common/periodic-task.js';
import type { Config } from '../../../config/config.js';
import { CONFIG, LOGGER } from '../../../config/injection.js';
import type { WebhookHosts } from '../../../config/webhook-hosts.js';
import { ClockService } from '../../../database/clock.service.js';
import { isDatabaseAway, logUnlessAway } from '../../../database/errors.js';
import { Metrics } from '../../../observability/metrics.service.js';
import type { FeedType } from '../../games/announcements.js';
import type { FeedItem } from '../feed/feed-item.js';
import { FEED_ITEMS_ADDED } from '../feed/feed-writer.service.js';
import { FeedRepository } from '../feed/feed.repository.js';
import { pauseAfter } from './back-off.js';
import { post, type Failure } from './post.js';
import type { Secrets } from './secrets.js';
import { signedMessage, type SignedMessage } from './signature.js';
import { WebhooksRepository, type Leased, type TurnOutcome } from './webhooks.repository.js';

/** How soon a retry, or work that another instance has left, is noticed. */
const POLL_MS = 500;
/** Webhooks that this instance sends at once. The failing ones have places of their own, and so take no other's. */
const PLACES = { healthy: 500, failing: 100 };
/** A turn begins no try after this long, and the webhook queues again. So neither a backlog nor a slow receiver keeps a place. */
const TURN_MS = 2000;
const ITEMS_PER_TURN = 50;
/** What a lease leaves for saving the position. */
const SAVING_MS = 1000;

type Health = keyof typeof PLACES;

/** Sends each webhook its next items, one at a time, and saves its position once the receiver has taken them. */
@Injectable()
export class WebhookSenderService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly looking: PeriodicTask;
  private readonly turns: Record<Health, Set<Promise<void>>> = { healthy: new Set(), failing: new Set() };
  /** However many receivers answer together, commands find room in the pool. */
  private readonly oneConnection = pLimit(1);
  private readonly tries = new Set<AbortController>();
  private stopped = false;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly webhooks: WebhooksRepository,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly events: ApplicationEvents,
    private readonly reader: FeedRepository,
    private readonly clock: ClockService,
    private readonly metrics: Metrics,
  ) {
    this.looking = new PeriodicTask(
      POLL_MS,
      () => this.look(),
      logUnlessAway(logger, 'Webhooks could not be looked for'),
    );
  }

  onApplicationBootstrap(): void {
    if (!this.config.webhookHosts) return;
    this.events.on(FEED_ITEMS_ADDED, () => this.looking.within(0));
    this.looking.within(0);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    for (const attempt of this.tries) attempt.abort();
    await this.looking.stop();
    await Promise.all([...this.turns.healthy, ...this.turns.failing]);
  }

  private async look(): Promise<void> {
    const hosts = this.config.webhookHosts;
    if (!hosts) return;
    for (const health of ['healthy', 'failing'] as const) {
      const turns = this.turns[health];
      const end = performance.now() + TURN_MS;
      for (const webhook of await this.lease(health, PLACES[health] - turns.size)) {
        const turn: Promise<void> = this.takeTurn(webhook, hosts, end)
          .catch((error: unknown) => {
            if (!isDatabaseAway(error)) this.logger.error({ err: error }, 'A webhook could not be sent');
          })
          .finally(() => turns.delete(turn));
        turns.add(turn);
      }
    }
  }

  /** The longest due first. A lease is a due time, so the webhook of an instance that died falls due by itself. */
  private lease(health: Health, most: number): Promise<Leased[]> {
    const now = this.clock.now();
    const until = new Date(now + TURN_MS + this.config.webhookTimeoutSeconds * 1000 + SAVING_MS);
    return this.webhooks.lease(health === 'failing', most, now, until);
  }

  private async takeTurn(webhook: Leased, hosts: WebhookHosts, end: number): Promise<void> {
    for (let sent = 0; sent < ITEMS_PER_TURN && webhook.position < webhook.upTo; sent++) {
      const next = await this.oneConnection(() => this.nextOf(webhook));
      webhook.position = next ? next.item.position - 1 : webhook.upTo;
      if (!next?.secrets || this.stopped || performance.now() > end) break;
      const message = signedMessage({ id: webhook.id, ...next.secrets }, next.item, this.clock.now());
      const failure = await this.send(webhook, message, hosts);
      if (failure && this.stopped) return this.queueAgain(webhook);
      this.metrics.webhookTries.inc({ outcome: failure?.code ?? 'delivered' });
      if (failure) return this.backOff(webhook, failure);
      Object.assign(webhook, { position: next.item.position, failures: 0, failingSince: null });
    }
    return this.queueAgain(webhook);
  }

  /**
   * Read just before each try, since any instance may have forgotten a member, purged a game, rotated the secret or
   * deleted the webhook since the last. `secrets` is null once the webhook is not this turn's to send.
   */
  private async nextOf(webhook: Leased): Promise<{ item: FeedItem; secrets: Secrets | null } | null> {
    const { id, lease, club, language, position, upTo } = webhook;
    // A restore may have undone anything that the receiver was told.
    const types: FeedType[] = [...webhook.types, 'feed-restored'];
    const [item] = await this.reader.items({ club, types, language, withPrivate: true }, position, upTo, 1);
    if (!item) return null;
    return { item, secrets: await this.webhooks.secrets(id, lease) };
  }

  private async send(webhook: Leased, message: SignedMessage, hosts: WebhookHosts): Promise<Failure | null> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), this.config.webhookTimeoutSeconds * 1000);
    this.tries.add(attempt);
    try {
      return await post(new URL(webhook.url), message, hosts, attempt.signal);
    } finally {
      clearTimeout(timer);
      this.tries.delete(attempt);
    }
  }

  private async queueAgain(webhook: Leased): Promise<void> {
    await this.release(webhook, { dueAt: new Date(this.clock.now()) });
    this.looking.within(0);
  }

  private async backOff(webhook: Leased, failure: Failure): Promise<void> {
    const now = new Date(this.clock.now());
    const pause = pauseAfter(++webhook.failures, failure);
    webhook.failingSince ??= now;
    const dueAt = pause === null ? null : new Date(now.getTime() + pause);
    const { code, status, cause } = failure;
    const saved = await this.release(webhook, { dueAt, lastError: { at: now.toISOString(), code, status, cause } });
    if (saved && !dueAt) this.logger.warn({ club: webhook.club, webhook: webhook.id }, 'Disabled a webhook');
  }

  /** Saves how far the webhook has come. False if it is deleted, or another instance has taken it over. */
  private release(webhook: Leased, outcome: TurnOutcome): Promise<boolean> {
    return this.oneConnection(() => this.webhooks.release(webhook, outcome));
  }
}
