import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { ApplicationEvents } from '../../common/application-events.js';
import { PeriodicTask } from '../../common/periodic-task.js';
import { LOGGER } from '../../config/injection.js';
import { logUnlessAway } from '../../database/errors.js';
import { EventStore } from '../../event-store/event-store.js';
import { COMMAND_COMMITTED } from '../commands/referee.service.js';
import type { Follower } from '../games/auth.decorators.js';
import { GamesRepository } from '../games/games.repository.js';
import { NOTIFIED, PgNotifier } from './pg-notifier.service.js';
import { PresenceRepository } from './presence.repository.js';
import type { Right } from './subscription.service.js';
import { WatchedGame } from './watched-game.js';

/** How late an event can be when its notification is lost. */
const POLL_MS = 1000;

/** By what right somebody follows a game. */
export function rightOf({ state, bearer, isAdmin }: Follower): Right {
  if (bearer) return { token: { game: state.id, hash: bearer.hash } };
  return { token: null, strangerAt: isAdmin ? undefined : state.id };
}

/**
 * The games that somebody follows here. It hears of a commit in three ways: from this process at once, from another by a
 * notification, and failing both from a poll of all their heads.
 */
@Injectable()
export class GameWatchService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly watched = new Map<string, WatchedGame>();
  private readonly ofClubs = new WeakSet<WatchedGame>();
  private readonly report: (error: unknown) => void;
  private readonly polling: PeriodicTask;

  constructor(
    @Inject(LOGGER) logger: Logger,
    private readonly store: EventStore,
    private readonly games: GamesRepository,
    private readonly events: ApplicationEvents,
    private readonly notifier: PgNotifier,
    private readonly presence: PresenceRepository,
  ) {
    this.report = logUnlessAway(logger, 'A watched game could not be read');
    this.polling = new PeriodicTask(POLL_MS, () => this.poll(), this.report);
  }

  onApplicationBootstrap(): void {
    this.events.on(COMMAND_COMMITTED, ({ game: { state, size, latest }, parent }) => {
      this.notifier.notify(state.id, state.version);
      this.watched.get(state.id)?.takeOwn({ before: latest.before, events: latest.events, state }, parent, size);
    });
    this.events.on(NOTIFIED, ({ topic, position }) => {
      const game = this.watched.get(topic);
      if (game && position > game.version) void game.refresh();
    });
    this.polling.within(POLL_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.polling.stop();
  }

  /** For a game that has just been read from the database. Subscribe at once, or the next poll drops it. */
  async of(follower: Follower): Promise<WatchedGame> {
    const { id } = follower.state;
    const known = this.watched.get(id);
    // One of the two is merely behind, unless the watched one holds a history that the database has lost.
    if (known && known.hash !== follower.hash) await this.compareHeads([known]);
    const current = this.watched.get(id);
    if (current && !current.ending) return current;
    const game = new WatchedGame(follower, this.store, this.report);
    this.watched.set(id, game);
    if (follower.club) this.ofClubs.add(game);
    // A commit since the game was loaded found nobody to tell.
    void game.refresh();
    return game;
  }

  private async poll(): Promise<void> {
    // Games are dropped only here, so that one outlives the gap between two long polls.
    for (const [id, game] of this.watched) {
      if (game.subscribers.size === 0) this.watched.delete(id);
      else game.trim();
    }
    if (this.watched.size > 0) {
      this.notifier.hurry();
      await this.compareHeads([...this.watched.values()]);
      await this.lookBesideLogs([...this.watched.values()]);
    }
    await this.sharePresence([...this.watched.values()]);
  }

  private async sharePresence(games: readonly WatchedGame[]): Promise<void> {
    const elsewhere = await this.presence.exchange(new Map(games.map(({ state, present }) => [state.id, present])));
    for (const game of games) game.noteOnline(elsewhere.get(game.state.id) ?? []);
  }

  private async compareHeads(games: readonly WatchedGame[]): Promise<void> {
    const asked = games.map((game) => ({ game, had: { version: game.version, hash: game.hash } }));
    const heads = await this.store.heads(games.map(({ state }) => state.id));
    await Promise.all(asked.map(({ game, had }) => game.compare(had, heads.get(game.state.id))));
  }

  /** Neither a rematch nor a forgotten name moves a game's head. */
  private async lookBesideLogs(games: readonly WatchedGame[]): Promise<void> {
    const ended = games.filter(({ state }) => state.ending).map(({ state }) => state.id);
    const rematches = ended.length > 0 ? await this.games.latestRematches(ended) : null;
    const look = async (game: WatchedGame): Promise<void> => {
      const { id, status } = game.state;
      const [club, invited] = await Promise.all([
        this.ofClubs.has(game) ? this.games.club(id) : null,
        status === 'lobby' ? this.games.invited(id) : [],
      ]);
      const names = [...(club?.members.values() ?? []), ...invited].map(({ name }) => name);
      game.noteBeside([rematches?.get(id)?.rematch, ...names].join('\n'));
    };
    await Promise.all(games.map(look));
  }
}
