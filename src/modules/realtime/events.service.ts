import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { isOver } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { byVersion, MAX_PAGE, type Page } from '../../http/paging.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { gameNotFound } from '../auth/problems.js';
import type { Follower } from '../games/auth.decorators.js';
import { versionNotFound } from '../games/problems.js';
import { WorkloadService } from '../limits/workload.service.js';
import { EventsQuery } from '../queries/dto/events.dto.js';
import { HistoryService } from '../queries/history.service.js';
import { concerns } from '../queries/seats-named.js';
import { eventJson, EventsSource, type LogPosition } from './events.source.js';
import { GameWatchService, rightOf } from './game-watch.service.js';
import { sseMessage, SseWriterService } from './sse-writer.service.js';
import { SubscriptionService, type Following } from './subscription.service.js';
import { WatchedGame } from './watched-game.js';

/** Gives a game's events as they come: as a stream, or as a long poll. */
@Injectable()
export class EventsService {
  /** The subscribers of a game share its events, and so the text of each. */
  private readonly messages = new WeakMap<LoggedEvent, string>();

  constructor(
    private readonly store: EventStore,
    private readonly history: HistoryService,
    private readonly games: GameWatchService,
    private readonly subscriptions: SubscriptionService,
    private readonly writer: SseWriterService,
    private readonly workload: WorkloadService,
  ) {}

  /** Waits for the first that match, if the query says so and there are none yet. */
  async page(caller: Caller, follower: Follower, query: EventsQuery): Promise<Page<LoggedEvent>> {
    const { after = 0, limit = MAX_PAGE, type, seat, wait } = query;
    const page = await this.history.events(caller, follower, query);
    if (page.items.length > 0 || !wait || !caller.wantsBody || isOver(follower.state)) return page;
    const isWanted = (event: LoggedEvent): boolean =>
      event.version > after && (type?.includes(event.type) ?? true) && (!seat || concerns(event, seat));
    const deadline = performance.now() + wait * 1000;
    const following = this.following(caller, follower, await this.games.of(follower), follower.state.version);
    return this.subscriptions.subscribe(caller, following, async (subscription) => {
      let found: LoggedEvent[] = [];
      while (found.length === 0 && !subscription.ending && performance.now() < deadline) {
        found = (await subscription.next(deadline - performance.now())).filter(isWanted);
      }
      if (subscription.ending === 'gone') throw gameNotFound();
      return byVersion(found, limit);
    });
  }

  async stream(caller: Caller, reply: FastifyReply, follower: Follower, after: number): Promise<void> {
    const { state } = follower;
    if (after >= state.version && isOver(state)) return void reply.status(204).send();
    if (after > state.version) throw versionNotFound(follower);
    const textOf = (events: readonly LoggedEvent[]): string => events.map((event) => this.messageOf(event)).join('');
    const watched = await this.games.of(follower);
    const { source, ...following } = this.following(caller, follower, watched, after);
    return this.writer.send(caller, reply, { ...following, source: watched.attended(source, follower.bearer), textOf });
  }

  private following(
    caller: Caller,
    follower: Follower,
    watched: WatchedGame,
    version: number,
  ): Following<LoggedEvent, LogPosition> {
    const { id } = follower.state;
    const source = new EventsSource(watched, follower.bearer, (weight, range) =>
      this.workload.read(caller, weight, () => this.store.read(id, range)),
    );
    return { source, from: { version }, ...rightOf(follower) };
  }

  private messageOf(event: LoggedEvent): string {
    let message = this.messages.get(event);
    if (message === undefined) this.messages.set(event, (message = sseMessage(event.version, eventJson(event))));
    return message;
  }
}
