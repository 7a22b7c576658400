import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { SingleFlight } from '../../common/single-flight.js';
import { endsCommand, fold, type Board, type Game, type GameState } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { StoredHead } from '../../event-store/head.js';
import { PAGE_BYTES } from '../../event-store/read-log.js';
import { follows } from '../../log/hash-chain.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import type { GameClub } from '../../projections/game-club.js';
import type { CheckedGame, GameLookup } from '../auth/game-access.service.js';
import { gameNotFound } from '../auth/problems.js';
import type { You } from '../auth/token.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import { GameCache, type CachedGame, type LoadedGame } from './game-cache.js';
import { GamesRepository } from './games.repository.js';
import { versionNotFound } from './problems.js';
import type { GameToShow } from './shown-names.js';

/** Further behind than this, a cached state is of less use than a snapshot. */
const MAX_CATCH_UP = 300;

/** A point in a game's past. */
export interface Moment {
  at?: number;
  atTime?: string;
}

function onBoard({ state, hash, size, chance, club, latest }: CachedGame, board: Board): LoadedGame {
  return { state, board, hash, size, chance, club, latest };
}

/** Folds games from their logs, and caches them. */
@Injectable()
export class GameLoaderService implements GameLookup<LoadedGame> {
  private readonly cache = new GameCache();
  private readonly loads = new SingleFlight((id) => this.bringUpToDate(id));

  constructor(
    private readonly games: GamesRepository,
    private readonly store: EventStore,
    private readonly editions: EditionsRepository,
  ) {}

  /** Perhaps out of date: good for what never changes, and for a command whose append checks the head. */
  async guess(id: string): Promise<LoadedGame> {
    const cached = this.cache.get(id);
    const board = cached && this.editions.cached(cached.state.setup.edition);
    return cached && board ? onBoard(cached, board) : this.current(id);
  }

  /** As the database has it now. */
  async current(id: string): Promise<LoadedGame> {
    return (await this.check(id)).game;
  }

  /** The same, with the status of a token that was live no earlier than the game was like this. */
  async check(id: string, tokenHash?: string): Promise<CheckedGame<LoadedGame>> {
    const cached = this.cache.get(id);
    let head = cached && (await this.store.head(id, tokenHash));
    const isCurrent = cached && head?.hash === cached.hash;
    const game = isCurrent ? await this.withCurrentNames(cached) : await this.loads.get(id);
    if (!isCurrent && tokenHash) head = await this.store.head(id, tokenHash);
    const board = await this.editions.board(game.state.setup.edition);
    return { game: onBoard(game, board), tokenStatus: head?.tokenStatus ?? null };
  }

  club(id: string): Promise<GameClub | null> {
    return this.games.club(id);
  }

  /** A member may be forgotten at any time, so no cached name is shown. If none has changed, it gives the same game. */
  async withCurrentNames<Game extends CachedGame>(game: Game): Promise<Game> {
    const club = game.club && (await this.games.club(game.state.id));
    if (!club || isDeepStrictEqual(club, game.club)) return game;
    const renamed = { ...game, club };
    this.cache.keep(renamed);
    return renamed;
  }

  remember(game: LoadedGame): void {
    this.cache.keep(game);
  }

  /** The game as it was, rounded down to a whole command. Without a moment, as it is. */
  async asOf(game: GameToShow, { at, atTime }: Moment): Promise<GameToShow> {
    const { id, version } = game.state;
    if (at === undefined ? atTime === undefined : at === version) return game;
    if (at !== undefined && at > version) throw versionNotFound(game);
    const snapshot = await this.games.snapshot(id, at ?? version, atTime);
    const events = await this.eventsSince(snapshot, id, at ?? version, atTime);
    const whole = events.slice(0, events.findLastIndex(endsCommand) + 1);
    if (!snapshot && whole.length === 0) throw versionNotFound(game);
    // The early part of a fork's or an import's log was written under another id.
    return { board: game.board, club: game.club, state: { ...fold(snapshot, whole), id } };
  }

  /** The events from `first` to `last`, both included. */
  async events(id: string, first: number, last: number): Promise<LoggedEvent[]> {
    return asLogged(await this.store.read(id, { after: first - 1, upTo: last, limit: last - first + 1 }));
  }

  /** The events that an undo would take back. */
  async undoable({ state: { id, undoable } }: Game): Promise<LoggedEvent[]> {
    return undoable ? this.events(id, undoable.first, undoable.last) : [];
  }

  /** Only a banker can undo, so nobody else pays for the read that labels it. */
  async undoableBy({ role }: You, game: Game): Promise<LoggedEvent[]> {
    return role === 'host' ? this.undoable(game) : [];
  }

  private async bringUpToDate(id: string): Promise<CachedGame> {
    const cached = this.cache.get(id);
    const head = await this.store.head(id);
    const caughtUp = cached && head && (await this.catchUp(cached, head));
    // The game was purged, or a failover or a restore has set it back and it may have gone another way since.
    if (!caughtUp) this.cache.delete(id);
    if (!head) throw gameNotFound();
    const game = caughtUp ?? (await this.load(id, head));
    this.cache.keep(game);
    return game;
  }

  /** Null unless the head is at most a short way further along the very history that is cached. */
  private async catchUp(cached: CachedGame, { version, hash, size }: StoredHead): Promise<CachedGame | null> {
    if (hash === cached.hash) return this.withCurrentNames(cached);
    const { state } = cached;
    const behind = version - state.version;
    const isNear = behind > 0 && behind <= MAX_CATCH_UP && size.bytes - cached.size.bytes <= PAGE_BYTES;
    const events = isNear ? await this.events(state.id, state.version + 1, version) : [];
    if (!events[0] || !follows(cached.hash, events[0])) return null;
    const chance = events.some(({ type }) => type === 'seed-replaced')
      ? await this.games.seeds(state.id)
      : cached.chance;
    const club = cached.club && (await this.games.club(state.id));
    return { state: fold(state, events), hash, size, chance, club, latest: { before: state, events } };
  }

  /** What it takes to fold on from a snapshot. Closing events can be large, and a state depends only on the last. */
  private async eventsSince(
    snapshot: GameState | null,
    id: string,
    upTo: number,
    until?: string,
  ): Promise<LoggedEvent[]> {
    const range = { after: snapshot?.version ?? 0, upTo, until, onlyLastOf: 'command-completed' };
    return asLogged(await this.store.readCompacted(id, range));
  }

  /** It gets the head's hash and not its last event's, so what was read across a failover fails the next comparison. */
  private async load(id: string, { version, hash, size }: StoredHead): Promise<CachedGame> {
    const { games } = this;
    const [snapshot, chance, club] = await Promise.all([
      games.snapshot(id, version - 1),
      games.seeds(id),
      games.club(id),
    ]);
    const events = await this.eventsSince(snapshot, id, version);
    // Purged between two queries.
    if (events.length === 0) throw gameNotFound();
    return { state: fold(snapshot, events), hash, size, chance, club };
  }
}
