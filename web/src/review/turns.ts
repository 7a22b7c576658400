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
export function roundsIn<Turn extends { round: number }>(turns: Turn[]): Turn[] {
  let reached = 0;
  return turns.filter(({ round }) => round > reached && (reached = round));
}

const ROUNDS_MARKED = 8;

/** The first turns of the few, evenly spaced rounds that a chart's axis names. */
export function markedRounds<Turn extends { round: number }>(turns: Turn[]): Turn[] {
  const rounds = roundsIn(turns);
  const last = rounds.at(-1)?.round ?? 0;
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => step * ROUNDS_MARKED >= last) ?? 2000;
  return rounds.filter(({ round }) => round % every === 0);
}

/** Both views name a moment by its version. */
export function momentHref(id: string, view: 'replay' | 'ledger', version: number): string {
  return `${gameHref(id, view)}?at=${version}`;
}
