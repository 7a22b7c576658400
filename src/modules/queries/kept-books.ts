import { LRUCache } from 'lru-cache';
import type { GameState } from '../../domain/index.js';
import { MIB } from '../../log/limits.js';
import type { Books } from '../../statement/bookkeeper.js';

/** One set of books is kept for each stretch of so many events. */
const STRETCH = 250;
const MOST_BYTES = 32 * MIB;
/** Roughly: the states and accounts for each byte of a state's JSON, and the postings for each event of a table game. */
const BYTES = { perStateByte: 8, perUndoableEvent: 100 };

export interface Checkpoint {
  readonly books: Books;
  readonly version: number;
  /** Of the event at that version. Two histories can reach the same version across a failover. */
  readonly hash: string;
}

function sizeOf({ books: { state, undoable }, version }: Checkpoint): number {
  return BYTES.perStateByte * JSON.stringify(state).length + (undoable ? BYTES.perUndoableEvent * version : 0);
}

export function stretchOf(version: number): number {
  return Math.floor(version / STRETCH);
}

/** Books from along the logs that were asked about last. */
export class KeptBooks {
  private readonly kept = new LRUCache<string, Checkpoint>({ maxSize: MOST_BYTES, sizeCalculation: sizeOf });

  /** The latest that is not after this state. */
  upTo({ id, version }: GameState): Checkpoint | undefined {
    for (let stretch = stretchOf(version); stretch > 0; stretch--) {
      const checkpoint = this.kept.get(`${id} ${stretch}`);
      if (checkpoint && checkpoint.version <= version) return checkpoint;
    }
    return undefined;
  }

  keep(game: string, checkpoint: Checkpoint): void {
    this.kept.set(`${game} ${stretchOf(checkpoint.version)}`, checkpoint);
  }
}
