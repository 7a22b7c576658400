import { Inject, Injectable } from '@nestjs/common';
import { endsCommand, fold, type Game, type GameState } from '../domain/index.js';
import { Editions } from '../editions/editions.js';
import { EventStore } from '../event-store/event-store.js';
import type { Database } from '../platform/database/database.js';
import { DATABASE } from '../platform/injection.js';
import { latestSnapshot } from '../projections/snapshots.js';
import { GameCache, type LoadedGame } from './game-cache.js';
import { asLogged, type LoggedEvent } from './log.js';
import { gameNotFound, versionNotFound } from './problems.js';
import { SeededChance } from './seeds.js';

/** Further behind than this, a cached state is of less use than a snapshot. */
const MAX_CATCH_UP = 300;

/** A point in a game's past. */
export interface Moment {
  at?: number;
  atTime?: string;
}

@Injectable()
export class GameLoader {
  private readonly cache = new GameCache();

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly store: EventStore,
    private readonly editions: Editions,
  ) {}

  /** Perhaps out of date: good for what never changes, and for a command whose append checks the version. */
  async guess(id: string): Promise<LoadedGame> {
    return this.cache.get(id) ?? this.current(id);
  }

  /** As the database has it now. */
  async current(id: string): Promise<LoadedGame> {
    const cached = this.cache.get(id);
    const version = await this.store.version(id);
    if (cached?.state.version === version) return cached;
    // The database is behind the cache only if the game was purged, or a backup restored.
    const behind = cached !== undefined && version !== null && cached.state.version < version;
    if (!behind) this.cache.delete(id);
    if (version === null) throw gameNotFound();
    const game =
      behind && version - cached.state.version <= MAX_CATCH_UP
        ? { ...cached, ...(await this.advance(id, cached.state, version)) }
        : await this.load(id, version);
    this.remember(game);
    return game;
  }

  remember(game: LoadedGame): void {
    this.cache.keep(game);
  }

  /** The game as it was, rounded down to a whole command. Without a moment, as it is. */
  async asOf(game: Game, { at, atTime }: Moment): Promise<Game> {
    const { id, version } = game.state;
    if (at === undefined ? atTime === undefined : at === version) return game;
    if (at !== undefined && at > version) throw versionNotFound(game);
    const snapshot = await latestSnapshot(this.database.prisma, id, at ?? version, atTime);
    const events: LoggedEvent[] = [];
    for await (const page of this.store.pages(id, snapshot?.version, at ?? version)) {
      const early = asLogged(page).filter((event) => atTime === undefined || event.at <= atTime);
      events.push(...early);
      if (early.length < page.length) break;
    }
    const whole = events.slice(0, events.findLastIndex(endsCommand) + 1);
    if (!snapshot && whole.length === 0) throw versionNotFound(game);
    // The early part of a fork's or an import's log was written under another id.
    return { board: game.board, state: { ...fold(snapshot, whole), id } };
  }

  /** The events from `first` to `last`, both included. */
  async events(id: string, first: number, last: number): Promise<LoggedEvent[]> {
    return asLogged(await this.store.read(id, { after: first - 1, upTo: last, limit: last - first + 1 }));
  }

  private async load(id: string, version: number): Promise<LoadedGame> {
    const { prisma } = this.database;
    // A snapshot holds no hash, so at least one event must follow it.
    const [snapshot, secret] = await Promise.all([
      latestSnapshot(prisma, id, version - 1),
      prisma.seed.findUnique({ where: { gameId: id } }),
    ]);
    const { state, hash } = await this.advance(id, snapshot, version);
    const board = await this.editions.board(state.setup.edition);
    return { state, hash, board, chance: secret && new SeededChance(secret.seed) };
  }

  private async advance(
    id: string,
    from: GameState | null,
    version: number,
  ): Promise<{ state: GameState; hash: string }> {
    const events = await this.events(id, (from?.version ?? 0) + 1, version);
    const last = events.at(-1);
    // Purged between two queries.
    if (!last) throw gameNotFound();
    return { state: fold(from, events), hash: last.hash };
  }
}
