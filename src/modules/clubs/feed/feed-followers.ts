import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { DATABASE, LOGGER } from '../../../config/injection.js';
import { PeriodicTask } from '../../../common/periodic-task.js';
import type { Database } from '../../../database/database.js';
import type { Caller } from '../../../http/caller.js';
import { shuttingDown } from '../../../http/problem.js';
import { hashToken } from '../../auth/token.js';
import { SingleFlight } from '../../../common/single-flight.js';
import { ListenerLimits } from '../../realtime/listener-limits.js';
import { FeedFollower, ITEMS_AT_ONCE } from './feed-follower.js';
import type { FeedItem } from './feed-item.js';
import { FeedReaderService, type FeedView } from './feed-reader.service.js';
import { FeedWriterService } from './feed-writer.service.js';

/** How late an item can be when another instance has numbered it. */
const POLL_MS = 250;
/** How long a dead token's stream can stay open. It is given nothing meanwhile. */
const TOKEN_CHECK_MS = 1000;

/** Where somebody begins to follow a feed that is known to have reached `latest`. */
export interface Start {
  view: FeedView;
  token: string | null;
  after: number;
  latest: number;
}

interface Watched {
  latest: number;
  followers: Set<FeedFollower>;
}

/** The streams and long polls of this process. One query finds the news of all, and wakes only those whom it concerns. */
@Injectable()
export class FeedFollowers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly clubs = new Map<string, Watched>();
  private readonly watching: PeriodicTask;
  private readonly checking: PeriodicTask;
  /** However many are woken together, commands find room in the pool. */
  private readonly fewConnections = pLimit(2);
  private readonly pages = new SingleFlight((key) => {
    const [view, after, upTo] = JSON.parse(key) as [FeedView, number, number];
    return this.fewConnections(() => this.reader.items(view, after, upTo, ITEMS_AT_ONCE));
  });
  private readonly unchecked = new Set<FeedFollower>();
  private readonly checks = new SingleFlight(() => this.checkTheWaiting());
  private stopped = false;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) logger: Logger,
    private readonly writer: FeedWriterService,
    private readonly reader: FeedReaderService,
    private readonly limits: ListenerLimits,
  ) {
    const failure = 'A club’s feed could not be followed';
    this.watching = new PeriodicTask(POLL_MS, () => this.findNews(), logger, failure);
    this.checking = new PeriodicTask(TOKEN_CHECK_MS, () => this.endTheDead(this.everyone()), logger, failure);
  }

  onApplicationBootstrap(): void {
    this.writer.onItems(() => this.watching.within(0));
    this.watching.within(POLL_MS);
    this.checking.within(TOKEN_CHECK_MS);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    for (const follower of this.everyone()) follower.end();
    await Promise.all([this.watching.stop(), this.checking.stop()]);
  }

  /** Runs `work` with a follower, which ends if the caller hangs up, its token dies or the instance stops. */
  follow<Result>(caller: Caller, start: Start, work: (follower: FeedFollower) => Promise<Result>): Promise<Result> {
    const { view, token, after, latest } = start;
    if (this.stopped) throw shuttingDown();
    return this.limits.hold(caller, async () => {
      const follower: FeedFollower = new FeedFollower(view.member, token, after, (from, upTo) =>
        this.read(follower, view, from, upTo),
      );
      const watched = this.clubs.get(view.club) ?? { latest, followers: new Set() };
      this.clubs.set(view.club, watched);
      watched.followers.add(follower);
      follower.notice(Math.max(latest, watched.latest));
      if (caller.signal.aborted) follower.end();
      caller.signal.addEventListener('abort', () => follower.end());
      try {
        return await work(follower);
      } finally {
        watched.followers.delete(follower);
        if (watched.followers.size === 0) this.clubs.delete(view.club);
      }
    });
  }

  /** The token is checked after the read, so that it gets nothing from after its death. */
  private async read(follower: FeedFollower, view: FeedView, after: number, upTo: number): Promise<FeedItem[]> {
    const items = await this.pages.get(JSON.stringify([view, after, upTo]));
    if (items.length === 0 || follower.token === null) return items;
    this.unchecked.add(follower);
    await this.checks.get('');
    return items;
  }

  private checkTheWaiting(): Promise<void> {
    const followers = [...this.unchecked];
    this.unchecked.clear();
    return this.endTheDead(followers);
  }

  private async endTheDead(followers: readonly FeedFollower[]): Promise<void> {
    const hashes = new Map(followers.flatMap(({ token }) => (token === null ? [] : [[token, hashToken(token)]])));
    if (hashes.size === 0) return;
    // The model would write a parameter for each.
    const rows = await this.database.prisma.$queryRaw<{ given: string }[]>`
      SELECT given FROM unnest(${[...hashes.values()]}::text[]) AS given
      WHERE (SELECT replaced FROM club_tokens WHERE hash = decode(given, 'hex')) IS NOT FALSE`;
    const dead = new Set<string | undefined>(rows.map(({ given }) => given));
    for (const follower of followers) if (dead.has(hashes.get(follower.token ?? ''))) follower.end();
  }

  private async findNews(): Promise<void> {
    const clubs = [...this.clubs];
    if (clubs.length === 0) return;
    const ends = await this.reader.ends(clubs.map(([club]) => club));
    const moved = clubs
      .map(([club, watched], place) => ({ club, watched, after: watched.latest, upTo: ends[place] ?? 0 }))
      .filter(({ after, upTo }) => upTo !== after);
    if (moved.length === 0) return;
    const concerned = await this.reader.concerned(moved.map(({ club, after, upTo }) => ({ club, after, upTo })));
    for (const { watched, after, upTo } of moved) {
      watched.latest = upTo;
      for (const follower of watched.followers) {
        // A failover has taken items back.
        if (upTo < after) follower.end();
        else if (!follower.member || concerned.has(follower.member)) follower.notice(upTo);
      }
    }
  }

  private everyone(): FeedFollower[] {
    return [...this.clubs.values()].flatMap(({ followers }) => [...followers]);
  }
}
