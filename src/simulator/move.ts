import { fold } from '../domain/index.js';
import type { Board, Command, EventType, GameEvent, GameState } from '../domain/index.js';
import { reckonStandings } from '../domain/rules/standings.js';

/** One command, with the states on either side of it. */
export interface Move {
  board: Board;
  command: Command;
  before: GameState;
  events: readonly GameEvent[];
  after: GameState;
}

/** Equal parts are rounded down, so a wealth may change by this much for no reason. */
export const ODD_KRONE = 1;

export function has({ events }: Move, wanted: EventType): boolean {
  return events.some(({ type }) => type === wanted);
}

/** Each seat's change in wealth up to and with the first such event. What follows it is play going on. */
export function changesUntil(
  { board, before, events }: Move,
  isLast: (event: GameEvent) => boolean,
): Map<number, number> {
  const state = fold(before, events.slice(0, events.findIndex(isLast) + 1 || events.length));
  const [old, now] = [before, state].map((one) => reckonStandings({ state: one, board }, null));
  return new Map(now?.map(({ seat, wealth }, place) => [seat, wealth - (old?.[place]?.wealth ?? 0)]));
}
