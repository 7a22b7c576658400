import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Game, GameState } from '../../domain/index.js';
import { COPY_LIMITS } from '../../log/limits.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import type { LogSize } from '../../log/size.js';
import type { GameClub } from '../../projections/game-club.js';
import type { StoredSeeds } from './stored-seeds.js';
import { MIB } from '../../log/limits.js';

const PACKED = { max: 10_000, maxSize: 64 * MIB };
const READY = { max: 1000, maxSize: 32 * MIB };

/** The events that a cached state was last advanced by, and the state before them. */
export interface Advance {
  readonly before: GameState;
  readonly events: readonly LoggedEvent[];
}

/** A game at the end of a command, with what is needed to append the next. */
export interface LoadedGame extends Game {
  /** Of the latest event. */
  readonly hash: string;
  readonly size: LogSize;
  readonly chance: StoredSeeds | null;
  /** Its names are as they were when the game was last read from the database. */
  readonly club: GameClub | null;
  /** What clients ask about next, so that its story needs no snapshot. */
  readonly latest?: Advance;
}

/** With no board, which would keep an edition in memory that its own cache has let go. */
export type CachedGame = Omit<LoadedGame, 'board'>;
type PackedGame = Omit<CachedGame, 'state'> & { readonly state: string };

/** Quick, and with buffers no larger than a state needs. */
const ZLIB = { level: 1, windowBits: 13, memLevel: 5, chunkSize: 8192 };

/** A string, since a Buffer would hold on to its whole chunk. */
function pack(state: GameState): string {
  return deflateRawSync(JSON.stringify(state), ZLIB).toString('latin1');
}

function unpack(state: string): GameState {
  return JSON.parse(inflateRawSync(Buffer.from(state, 'latin1'), ZLIB).toString()) as GameState;
}

/**
 * Roughly, in bytes, from the parts that an edition can make large. The pending steps are in one event, and so within
 * the widest. Only an earlier release can have stored one past the limit, and its game must still fit in the cache.
 */
function sizeOf({ state: { decks, plots, shares, bonds, steps }, size, latest }: CachedGame): number {
  const cards = decks.news.unseen.length + decks.news.used.length + decks.tips.unseen.length + decks.tips.used.length;
  const pending = steps.length === 0 ? 0 : 2 * Math.min(size.widest, COPY_LIMITS.partBytes);
  return (
    6000 + 80 * (cards + plots.length + shares.length + bonds.length) + pending + 1000 * (latest?.events.length ?? 0)
  );
}

/**
 * The games that were used last. All but the very latest have their state compressed: as objects, they would take
 * four times the room, and leave the heap full of holes as their parts are replaced.
 */
export class GameCache {
  private readonly packed: LRUCache<string, PackedGame>;
  private readonly ready: LRUCache<string, CachedGame>;

  constructor(ready = READY, packed = PACKED) {
    this.packed = new LRUCache({ ...packed, sizeCalculation: ({ state }) => state.length });
    this.ready = new LRUCache({
      ...ready,
      sizeCalculation: sizeOf,
      dispose: ({ state, hash, size, chance, club }, id, reason) => {
        if (reason === 'evict') this.packed.set(id, { state: pack(state), hash, size, chance, club });
      },
    });
  }

  get(id: string): CachedGame | undefined {
    return this.ready.get(id) ?? this.makeReady(id);
  }

  /** Unless it has a later version. */
  keep({ state, hash, size, chance, club, latest }: CachedGame): void {
    const { id, version } = state;
    if (version >= (this.get(id)?.state.version ?? 0)) this.ready.set(id, { state, hash, size, chance, club, latest });
  }

  delete(id: string): void {
    this.ready.delete(id);
    this.packed.delete(id);
  }

  private makeReady(id: string): CachedGame | undefined {
    const packed = this.packed.get(id);
    if (!packed) return undefined;
    const { state, hash, size, chance, club } = packed;
    const game = { state: unpack(state), hash, size, chance, club };
    this.packed.delete(id);
    this.ready.set(game.state.id, game);
    return game;
  }
}
