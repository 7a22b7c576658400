import type { Board } from '../edition/board.js';
import type { DeedTerms } from '../edition/edition.js';
import type { Holder } from './holders.js';
import type { GameState, Plot } from './state.js';

export function findPlot(state: GameState, square: number): Plot | undefined {
  return state.plots.find((plot) => plot.square === square);
}

export function plotAt(state: GameState, square: number): Plot {
  const plot = findPlot(state, square);
  if (!plot) throw new Error(`Square ${square} is no plot`);
  return plot;
}

export function plotsOf(state: GameState, owner: Holder): Plot[] {
  return state.plots.filter((plot) => plot.owner === owner);
}

export function ownerOfShare(state: GameState, id: string): Holder | undefined {
  return state.shares.find((share) => share.id === id)?.owner;
}

export function sharesOf(state: GameState, owner: Holder): string[] {
  return state.shares.filter((share) => share.owner === owner).map(({ id }) => id);
}

export function bondsOf(state: GameState, owner: Holder): number[] {
  return state.bonds.filter((bond) => bond.owner === owner).map(({ number }) => number);
}

/** The column of the deed that holds now. */
export function termsOf(board: Board, plot: Plot): DeedTerms {
  const deed = board.deed(plot.square);
  return plot.builtBy ? (deed.built ?? {}) : deed.unbuilt;
}
