import type { Board } from './edition/board.js';
import type { DeedTerms } from './edition/edition.js';
import type { Holder } from './holders.js';
import type { GameState, Plot } from './state.js';

export function findPlot(state: GameState, square: number): Plot | undefined {
  for (const plot of state.plots) if (plot.square === square) return plot;
  return undefined;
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
  for (const share of state.shares) if (share.id === id) return share.owner;
  return undefined;
}

export function sharesOf(state: GameState, owner: Holder): string[] {
  const ids: string[] = [];
  for (const share of state.shares) if (share.owner === owner) ids.push(share.id);
  return ids;
}

export function bondsOf(state: GameState, owner: Holder): number[] {
  const numbers: number[] = [];
  for (const bond of state.bonds) if (bond.owner === owner) numbers.push(bond.number);
  return numbers;
}

/** The column of the deed that holds now. */
export function termsOf(board: Board, plot: Plot): DeedTerms {
  const deed = board.deed(plot.square);
  return plot.builtBy ? (deed.built ?? {}) : deed.unbuilt;
}
