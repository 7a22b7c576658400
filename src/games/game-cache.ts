import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Chance, Game, GameState } from '../domain/index.js';

export const CACHED_GAMES = 10_000;
const READY_GAMES = 1000;

/** A game at the end of a command, with what is needed to append the next. */
export interface LoadedGame extends Game {
  /** Of the latest event. */
  readonly hash: string;
  readonly chance: Chance | null;
}

type PackedGame = Omit<LoadedGame, 'state'> & { readonly state: string };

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
 * The games that were used last. All but the very latest have their state compressed: as objects, they would take
 * four times the room, and leave the heap full of holes as their parts are replaced.
 */
export class GameCache {
  private readonly packed = new LRUCache<string, PackedGame>({ max: CACHED_GAMES });
  private readonly ready: LRUCache<string, LoadedGame>;

  constructor(readyGames = READY_GAMES) {
    this.ready = new LRUCache({
      max: readyGames,
      dispose: ({ state, board, hash, chance }, id, reason) => {
        if (reason === 'evict') this.packed.set(id, { state: pack(state), board, hash, chance });
      },
    });
  }

  get(id: string): LoadedGame | undefined {
    return this.ready.get(id) ?? this.makeReady(id);
  }

  /** Unless it has a later version. */
  keep(game: LoadedGame): void {
    const { id, version } = game.state;
    if (version > (this.get(id)?.state.version ?? 0)) this.ready.set(id, game);
  }

  delete(id: string): void {
    this.ready.delete(id);
    this.packed.delete(id);
  }

  private makeReady(id: string): LoadedGame | undefined {
    const packed = this.packed.get(id);
    if (!packed) return undefined;
    const { state, board, hash, chance } = packed;
    const game = { state: unpack(state), board, hash, chance };
    this.packed.delete(id);
    this.ready.set(game.state.id, game);
    return game;
  }
}
