import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { endsCommand, fold, type Board, type Game, type GameState } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { StoredHead } from '../../event-store/head.js';
import { follows } from '../../log/hash-chain.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import { PAGE_BYTES } from '../../event-store/read-log.js';
import { clubFrom, clubSql, type GameClub, type StoredClub } from '../../projections/game-club.js';
import { latestSnapshot } from '../../projections/snapshots.js';
import { EditionStoreService } from '../editions/edition-store.service.js';
import { SingleFlight } from '../../common/single-flight.js';
import type { You } from './choices.js';
import { GameCache, type CachedGame, type LoadedGame } from './game-cache.js';
import { gameNotFound, versionNotFound } from './problems.js';
import type { GameToShow } from './shown-names.js';
import { StoredSeeds, type SeedsRow } from './stored-seeds.js';
import type { Pass } from '../auth/token.js';

/** Further behind than this, a cached state is of less use than a snapshot. */
const MAX_CATCH_UP = 300;

const BESIDE_THE_LOG = `
  SELECT (SELECT row_to_json(seeds) FROM seeds WHERE game_id = $1::uuid) AS seeds, ${clubSql('$1::uuid')} AS club`;

type BesideTheLog = Pick<CachedGame, 'chance' | 'club'>;

/** A point in a game's past. */
export interface Moment {
  at?: number;
  atTime?: string;
}

function onBoard({ state, hash, revision, size, chance, club, passes, latest }: CachedGame, board: Board): LoadedGame {
  return { state, board, hash, revision, size, chance, club, passes, latest };
}

export function isSameHead(
  one: Pick<StoredHead, 'hash' | 'revision'>,
  other: Pick<StoredHead, 'hash' | 'revision'>,
): boolean {
  return one.hash === other.hash && one.revision === other.revision;
}

@Injectable()
export class GameLoaderService {
  private readonly cache = new GameCache();
  private readonly currents = new SingleFlight((id) => this.readCurrent(id));

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly store: EventStore,
    private readonly editions: EditionStoreService,
  ) {}

  /** Perhaps out of date: good for what never changes, and for a command whose append checks the head. */
  async guess(id: string): Promise<LoadedGame> {
    const cached = this.cache.get(id);
    const board = cached && this.editions.cached(cached.state.setup.edition);
    return cached && board ? onBoard(cached, board) : this.current(id);
  }

  /** As the database has it now. */
  current(id: string): Promise<LoadedGame> {
    return this.currents.get(id);
  }

  private async readCurrent(id: string): Promise<LoadedGame> {
    const cached = this.cache.get(id);
    const head = await this.store.head(id);
    if (cached && head && isSameHead(cached, head)) return this.withBoard(cached);
    const caughtUp = cached && head && (await this.catchUp(cached, head));
    // The game was purged, or a failover or a restore has set it back and it may have gone another way since.
    if (!caughtUp) this.cache.delete(id);
    if (!head) throw gameNotFound();
    const game = caughtUp ?? (await this.load(id, head));
    this.cache.keep(game);
    return this.withBoard(game);
  }

  /** With the names of that revision or a later one, and with all who had joined by that state. */
  async clubAt({ id, version }: GameState, revision: number): Promise<GameClub | null> {
    const cached = await this.guess(id);
    const hasAll = cached.state.version >= version || cached.state.status !== 'lobby';
    return (hasAll && cached.revision === revision ? cached : await this.current(id)).club;
  }

  remember(game: LoadedGame): void {
    this.cache.keep(game);
  }

  /** The game as it was, rounded down to a whole command. Without a moment, as it is. */
  async asOf(game: GameToShow, { at, atTime }: Moment): Promise<GameToShow> {
    const { id, version } = game.state;
    if (at === undefined ? atTime === undefined : at === version) return game;
    if (at !== undefined && at > version) throw versionNotFound(game);
    const snapshot = await latestSnapshot(this.database.prisma, id, at ?? version, atTime);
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

  private async withBoard(game: CachedGame): Promise<LoadedGame> {
    return onBoard(game, await this.editions.board(game.state.setup.edition));
  }

  /** Null unless the head is at most a short way further along the very history that is cached. */
  private async catchUp(cached: CachedGame, head: StoredHead): Promise<CachedGame | null> {
    const { state } = cached;
    const { hash, revision, size } = head;
    const passes = revision === cached.revision ? cached.passes : new Map<string, Pass>();
    if (hash === cached.hash) return { state, hash, revision, size, passes, ...(await this.besideTheLog(state.id)) };
    const behind = head.version - state.version;
    const isNear = behind > 0 && behind <= MAX_CATCH_UP && size.bytes - cached.size.bytes <= PAGE_BYTES;
    const events = isNear ? await this.events(state.id, state.version + 1, head.version) : [];
    if (!events[0] || !follows(cached.hash, events[0])) return null;
    const isSame =
      revision === cached.revision && !events.some(({ type }) => type === 'player-joined' || type === 'seed-replaced');
    const { chance, club } = isSame ? cached : await this.besideTheLog(state.id);
    return {
      state: fold(state, events),
      hash,
      revision,
      size,
      chance,
      club,
      passes,
      latest: { before: state, events },
    };
  }

  private async besideTheLog(id: string): Promise<BesideTheLog> {
    const [{ seeds, club }] = await this.database.prisma.$queryRawUnsafe<
      [{ seeds: SeedsRow | null; club: StoredClub | null }]
    >(BESIDE_THE_LOG, id);
    return { chance: seeds && new StoredSeeds(seeds.seed, seeds.earlier, seeds.spent), club: clubFrom(club) };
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
  private async load(id: string, { version, hash, revision, size }: StoredHead): Promise<CachedGame> {
    const [snapshot, { chance, club }] = await Promise.all([
      latestSnapshot(this.database.prisma, id, version - 1),
      this.besideTheLog(id),
    ]);
    const events = await this.eventsSince(snapshot, id, version);
    // Purged between two queries.
    if (events.length === 0) throw gameNotFound();
    return { state: fold(snapshot, events), hash, revision, size, chance, club, passes: new Map() };
  }
}
