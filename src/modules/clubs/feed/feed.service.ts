import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../../http/caller.js';
import { DEFAULT_LISTING, pageOf, type Page } from '../../../http/paging.js';
import { invalidField } from '../../../http/problem.js';
import { FEED_TEXTS } from '../../../wording/service/feed.js';
import type { ClubAuth } from '../../auth/club-access.service.js';
import { MembersService } from '../members/members.service.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { HEARTBEAT, type Pieces } from '../../realtime/event-stream.js';
import { Streams } from '../../realtime/sse-writer.service.js';
import type { FeedQuery } from './dto/feed.dto.js';
import { ITEMS_AT_ONCE, type FeedFollower } from './feed-follower.js';
import { FeedFollowers, type Start } from './feed-followers.js';
import type { FeedItem } from './feed-item.js';
import { FeedReaderService } from './feed-reader.service.js';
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

async function* itemMessages(follower: FeedFollower, heartbeatMs: number): Pieces {
  while (!follower.ended) {
    const items = await follower.next(heartbeatMs);
    if (items.length > 0) yield items.map((item) => `id: ${item.position}\ndata: ${JSON.stringify(item)}\n\n`).join('');
    else if (!follower.ended) yield HEARTBEAT;
  }
}

@Injectable()
export class FeedService {
  constructor(
    private readonly writer: FeedWriterService,
    private readonly reader: FeedReaderService,
    private readonly followers: FeedFollowers,
    private readonly members: MembersService,
    private readonly streams: Streams,
    private readonly workload: WorkloadService,
  ) {}

  /** Waits for the first items, if the query says so and there are none yet. */
  async page(caller: Caller, auth: ClubAuth, query: FeedQuery): Promise<FeedPage> {
    const { limit = DEFAULT_LISTING, wait } = query;
    const start = await this.start(caller, auth, query);
    const { view, after, latest } = start;
    const size = Math.min(limit, latest - after);
    const read = (): Promise<FeedItem[]> => this.reader.items(view, after, latest, limit + 1);
    const stored = size > 0 ? await this.workload.read(caller, size, read) : [];
    if (stored.length > 0 || !wait || !caller.wantsBody) return feedPage(stored, limit, latest);

    const waiting = { ...start, after: latest };
    const found = await this.followers.follow(caller, waiting, (follower) => follower.next(wait * 1000));
    return feedPage(found, Math.min(limit, ITEMS_AT_ONCE - 1), found.at(-1)?.position ?? latest);
  }

  async stream(caller: Caller, reply: FastifyReply, auth: ClubAuth, query: FeedQuery): Promise<void> {
    return this.followers.follow(caller, await this.start(caller, auth, query), (follower) =>
      this.streams.write(caller, reply, (heartbeatMs) => itemMessages(follower, heartbeatMs)),
    );
  }

  private async start({ language }: Caller, { club, token }: ClubAuth, query: FeedQuery): Promise<Start> {
    const member = query.member === undefined ? undefined : (await this.members.find(club.id, query.member)).id;
    await this.writer.numbering.flush();
    const [latest = 0] = await this.reader.ends([club.id]);
    const { after = 0 } = query;
    // To wait there would be to miss the items in between.
    if (after > latest) throw invalidField('after', FEED_TEXTS.beyondFeed(latest));
    return { view: { club: club.id, member, withPrivate: token !== null, language }, token, after, latest };
  }
}
