import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { DATABASE, LOGGER } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { isDatabaseAway } from '../../database/errors.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { shuttingDown } from '../../http/problem.js';
import type { Follower } from '../games/auth.decorators.js';
import { GameAccessService } from '../auth/game-access.service.js';
import { RefereeService } from '../commands/referee.service.js';
import { RematchLinks } from '../games/rematch-links.js';
import { weightOf } from '../limits/read-weight.js';
import { WorkloadService } from '../limits/workload.service.js';
import { WatchedGame } from './watched-game.js';
import { PgNotifier } from './pg-notifier.service.js';
import { ListenerLimits } from './listener-limits.js';
import { Listener } from './listener.js';

/** How late an event can be when its hint is lost. */
const POLL_MS = 1000;

/**
 * The feeds of the games that somebody listens to here. A feed hears of a commit in three ways: from this process at
 * once, from another by a hint, and failing both from a poll of all their heads.
 */
@Injectable()
export class Feeds implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly feeds = new Map<string, WatchedGame>();
  private hints?: PgNotifier;
  private nextPoll?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly store: EventStore,
    private readonly limits: ListenerLimits,
    private readonly workload: WorkloadService,
    private readonly access: GameAccessService,
    private readonly referee: RefereeService,
    private readonly rematches: RematchLinks,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!this.database.embedded) {
      this.hints = new PgNotifier(this.database, (game, version) => this.feeds.get(game)?.notice(version));
    }
    this.store.onAppended((game, events, revision) => {
      this.hints?.tell(game, events.at(-1)?.version ?? 0);
      if (events.length === 0) this.feeds.get(game)?.revise(revision);
    });
    this.referee.onCommit(({ state, latest: { before, events }, revision, size }, parent) => {
      const feed = this.feeds.get(state.id);
      feed?.revise(revision);
      feed?.takeOwn({ before, events, state }, parent, size);
    });
    await this.hints?.connect();
    await this.poll();
  }

  onModuleDestroy(): void {
    this.stopped = true;
    clearTimeout(this.nextPoll);
    this.hints?.stop();
    for (const { listeners } of this.feeds.values()) for (const listener of listeners) listener.end('stopping');
  }

  /** Runs `work` with a listener that is given the events after a version. It ends if the caller hangs up. */
  async listen<Result>(
    follower: Follower,
    after: number,
    caller: Caller,
    work: (listener: Listener) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = caller;
    const feed = await this.feedOf(follower);
    if (this.stopped) throw shuttingDown();
    this.workload.admit(caller);
    const { state, token } = follower;
    const listener = new Listener(feed, after, follower, {
      inTurn: (missed, read) => this.workload.read(caller, weightOf(feed.size, missed), read),
      isStillGood: async () => token === null || this.access.isStillGood(state.id, token),
    });
    if (feed.ending) listener.end(feed.ending);
    if (signal.aborted) listener.end('left');
    signal.addEventListener('abort', () => listener.end('left'));
    feed.listeners.add(listener);
    try {
      return await this.limits.hold(caller, () => work(listener));
    } finally {
      feed.listeners.delete(listener);
      listener.end('left');
    }
  }

  /** For a game that has just been read from the database. */
  private async feedOf({ state, hash, revision, size }: Follower): Promise<WatchedGame> {
    const { id } = state;
    const known = this.feeds.get(id);
    // One of the two is merely behind, unless the feed holds a history that the database has lost.
    if (known && known.hash !== hash) await this.compareHeads([[id, known]]);
    const current = this.feeds.get(id);
    if (current && !current.ending) return current;
    const feed = new WatchedGame(state, hash, revision, size, this.store, (error) => this.report(error));
    this.feeds.set(id, feed);
    // A commit since the game was loaded found no feed to tell.
    void feed.refresh();
    return feed;
  }

  private async poll(): Promise<void> {
    // Feeds are dropped only here, so that one outlives the gap between two long polls.
    for (const [id, feed] of this.feeds) {
      if (feed.listeners.size === 0) this.feeds.delete(id);
      else feed.trim();
    }
    if (this.feeds.size > 0) this.hints?.hurry();
    try {
      if (this.feeds.size > 0) await this.compareHeads([...this.feeds]);
      await this.findRematches();
    } catch (error) {
      this.report(error);
    }
    if (!this.stopped) this.nextPoll = setTimeout(() => void this.poll(), POLL_MS);
  }

  private async compareHeads(feeds: [id: string, feed: WatchedGame][]): Promise<void> {
    const asked = feeds.map(([id, feed]) => ({ id, feed, had: { version: feed.version, hash: feed.hash } }));
    const heads = await this.store.heads(asked.map(({ id }) => id));
    await Promise.all(asked.map(({ id, feed, had }) => feed.compare(had, heads.get(id))));
  }

  /** A rematch is another game's commit, which moves no head of the game before it. */
  private async findRematches(): Promise<void> {
    const ended = [...this.feeds].filter(([, { state }]) => state.ending);
    if (ended.length === 0) return;
    const rematches = await this.rematches.afterEach(ended.map(([id]) => id));
    for (const [id, feed] of ended) feed.noteRematch(rematches.get(id) ?? null);
  }

  private report(error: unknown): void {
    if (!isDatabaseAway(error)) this.logger.error({ err: error }, 'A live feed could not read the log');
  }
}
