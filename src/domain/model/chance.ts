import type { GameState } from './state.js';

/** Answers for the dice and the decks of a server game. `draw` numbers every die and card of a log, from 0. */
export interface Chance {
  /** Revealed when the game ends. */
  readonly seed: string | null;
  /** Those that restores have replaced, the oldest first. They are revealed with it. */
  readonly earlierSeeds?: readonly string[];
  die(draw: number, state: GameState): number;
  card(draw: number, state: GameState, unseen: readonly string[]): string;
}
