import type { Schemas } from 'finans/client';
import { everyPage, readerOf } from '../api.js';
import { gameHref } from '../routes.js';

export type WealthPoint = Schemas['WealthPoint'];

export function readTurns(id: string): Promise<WealthPoint[]> {
  return everyPage((after) =>
    readerOf(id).get('/v1/games/{id}/wealth', { params: { path: { id }, query: { after } } }),
  );
}

/** The first turn of each round. An undo may bring a round back, which then counts from its first beginning. */
export function roundsIn(turns: WealthPoint[]): WealthPoint[] {
  let reached = 0;
  return turns.filter(({ round }) => round > reached && (reached = round));
}

/** Both views name a moment by its version. */
export function momentHref(id: string, view: 'replay' | 'ledger', version: number): string {
  return `${gameHref(id, view)}?at=${version}`;
}
