import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { ApplicationEvents } from '../../../common/application-events.js';
import { PeriodicTask } from '../../../common/periodic-task.js';
import { SingleFlight } from '../../../common/single-flight.js';
import { LOGGER } from '../../../config/injection.js';
import { logUnlessAway } from '../../../database/errors.js';
import { NOTIFIED, PgNotifier } from '../../realtime/pg-notifier.service.js';
import type { Source, Subscriber } from '../../realtime/subscription.js';
import type { FeedItem } from './feed-item.js';
import { FeedRepository, type FeedView } from './feed.repository.js';
import { FEED_ITEMS_ADDED } from './feed-writer.service.js';

/** The most that is read for one subscriber at a time, and so the most that a slow one can cost. */
export const ITEMS_AT_ONCE = 200;
/** How late an item can be when its notification is lost. */
const POLL_MS = 1000;
/** A notification says only that some club's feed has grown. */
const TOPIC = 'feeds';

interface WatchedFeed {
  latest: number;
  /** Each with the member whose items it follows, if it does not follow all. */
  subscribers: Map<Subscriber, string | undefined>;
}

/** The clubs' feeds that somebody follows here. One query finds the news of all, and wakes only those whom it concerns. */
@Injectable()
export class FeedWatchService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly watched = new Map<string, WatchedFeed>();
  private readonly polling: PeriodicTask;
  /** However many are woken together, commands find room in the pool. */
  private readonly fewConnections = pLimit(2);
  private readonly pages = new SingleFlight((key) => {
    const [view, after, upTo] = JSON.parse(key) as [FeedView, number, number];
    return this.fewConnections(() => this.reader.items(view, after, upTo, ITEMS_AT_ONCE));
  });

  constructor(
    @Inject(LOGGER) logger: Logger,
    private readonly reader: FeedRepository,
    private readonly events: ApplicationEvents,
    private readonly notifier: PgNotifier,
  ) {
    this.polling = new PeriodicTask(
      POLL_MS,
      () => this.findNews(),
      logUnlessAway(logger, 'A club’s feed could not be followed'),
    );
  }

  onApplicationBootstrap(): void {
    this.events.on(FEED_ITEMS_ADDED, () => {
      this.notifier.notify(TOPIC, 0);
      this.polling.within(0);
    });
    this.events.on(NOTIFIED, ({ topic }) => {
      if (topic === TOPIC) this.polling.within(0);
    });
    this.polling.within(POLL_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.polling.stop();
  }

  /** For a feed that is known to have reached `latest`. */
  source(view: FeedView, latest: number): Source<FeedItem, number> {
    return {
      watch: (subscriber) => this.watch(view, latest, subscriber),
      read: async (after) => {
        const upTo = Math.max(latest, this.watched.get(view.club)?.latest ?? 0);
        if (after >= upTo) return { items: [], position: after };
        const items = await this.pages.get(JSON.stringify([view, after, upTo]));
        return { items, position: items[ITEMS_AT_ONCE - 1]?.position ?? upTo };
      },
    };
  }

  private watch({ club, member }: FeedView, latest: number, subscriber: Subscriber): () => void {
    const feed = this.watched.get(club) ?? { latest, subscribers: new Map() };
    // Items that were added since `latest` was read found nobody to tell.
    if (feed.subscribers.size === 0) this.polling.within(0);
    this.watched.set(club, feed);
    feed.subscribers.set(subscriber, member);
    return () => {
      feed.subscribers.delete(subscriber);
      if (feed.subscribers.size === 0) this.watched.delete(club);
    };
  }

  private async findNews(): Promise<void> {
    const feeds = [...this.watched];
    if (feeds.length === 0) return;
    const ends = await this.reader.ends(feeds.map(([club]) => club));
    const moved = feeds
      .map(([club, feed], place) => ({ club, feed, after: feed.latest, upTo: ends[place] ?? 0 }))
      .filter(({ after, upTo }) => upTo !== after);
    if (moved.length === 0) return;
    const concerned = await this.reader.concerned(moved.map(({ club, after, upTo }) => ({ club, after, upTo })));
    for (const { feed, after, upTo } of moved) {
      feed.latest = upTo;
      for (const [subscriber, member] of feed.subscribers) {
        if (upTo < after) subscriber.end('rewound');
        else if (!member || concerned.has(member)) subscriber.wake();
      }
    }
  }
}
