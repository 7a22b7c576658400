import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../../http/caller.js';
import { DEFAULT_LISTING, pageOf, type Page } from '../../../http/paging.js';
import { invalidField } from '../../../http/problem.js';
import { FEED_TEXTS } from '../../../wording/service/feed.js';
import type { ClubAuth } from '../../auth/club-access.service.js';
import { hashToken } from '../../auth/token.js';
import type { TokenUse } from '../../auth/token.repository.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { sseMessage, SseWriterService } from '../../realtime/sse-writer.service.js';
import { SubscriptionService } from '../../realtime/subscription.service.js';
import { ClubsService } from '../clubs.service.js';
import type { FeedQuery } from './dto/feed.dto.js';
import type { FeedItem } from './feed-item.js';
import { FeedRepository, type FeedView } from './feed.repository.js';
import { FeedWatchService, ITEMS_AT_ONCE } from './feed-watch.service.js';
import { FeedWriterService } from './feed-writer.service.js';

export interface FeedPage extends Page<FeedItem> {
  position: number;
  latest: number;
}

/** `found` is all up to `latest`, or else more than fits. */
function feedPage(found: FeedItem[], limit: number, latest: number): FeedPage {
  const page = pageOf(found, limit, ({ position }) => position);
  return { ...page, position: page.next === null ? latest : Number(page.next), latest };
}

/** Where somebody begins to follow a feed that is known to have reached `latest`. */
interface Start {
  view: FeedView;
  after: number;
  latest: number;
  token: TokenUse | null;
}

function messagesOf(items: readonly FeedItem[]): string {
  return items.map((item) => sseMessage(item.position, JSON.stringify(item))).join('');
}

@Injectable()
export class FeedService {
  constructor(
    private readonly writer: FeedWriterService,
    private readonly reader: FeedRepository,
    private readonly feeds: FeedWatchService,
    private readonly clubs: ClubsService,
    private readonly subscriptions: SubscriptionService,
    private readonly sse: SseWriterService,
    private readonly workload: WorkloadService,
  ) {}

  /** Waits for the first items, if the query says so and there are none yet. */
  async page(caller: Caller, auth: ClubAuth, query: FeedQuery): Promise<FeedPage> {
    const { limit = DEFAULT_LISTING, wait } = query;
    const { view, after, latest, token } = await this.start(caller, auth, query);
    const size = Math.min(limit, latest - after);
    const read = (): Promise<FeedItem[]> => this.reader.items(view, after, latest, limit + 1);
    const stored = size > 0 ? await this.workload.read(caller, size, read) : [];
    if (stored.length > 0 || !wait || !caller.wantsBody) return feedPage(stored, limit, latest);

    const following = { source: this.feeds.source(view, latest), from: latest, token };
    const found = await this.subscriptions.subscribe(caller, following, (feed) => feed.next(wait * 1000));
    return feedPage([...found], Math.min(limit, ITEMS_AT_ONCE - 1), found.at(-1)?.position ?? latest);
  }

  async stream(caller: Caller, reply: FastifyReply, auth: ClubAuth, query: FeedQuery): Promise<void> {
    const { view, after, latest, token } = await this.start(caller, auth, query);
    return this.sse.send(caller, reply, {
      source: this.feeds.source(view, latest),
      from: after,
      token,
      textOf: messagesOf,
    });
  }

  private async start({ language }: Caller, auth: ClubAuth, query: FeedQuery): Promise<Start> {
    const { club, token, isAdmin } = auth;
    const member = query.member === undefined ? undefined : (await this.clubs.visibleMember(auth, query.member)).id;
    await this.writer.numbering.flush();
    const [latest = 0] = await this.reader.ends([club.id]);
    const { after = 0 } = query;
    // To wait there would be to miss the items in between.
    if (after > latest) throw invalidField('after', FEED_TEXTS.beyondFeed(latest));
    const view = { club: club.id, member, withPrivate: token !== null, language };
    return { view, after, latest, token: token === null || isAdmin ? null : { game: null, hash: hashToken(token) } };
  }
}
