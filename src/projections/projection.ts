import type { Game, GameState } from '../domain/index.js';
import type { Queryable } from '../event-store/row-changes.js';
import type { Table } from '../event-store/table.js';

/** A table that mirrors the state. The same `rows` serve writing, rebuilding, auditing and reading the past. */
export interface Projection<Row extends object> {
  table: Table<Row>;
  /**
   * What the rows depend on: after a command that leaves these identical, nothing is computed. No command both seats and
   * unseats, so the number of players stands for who they are.
   */
  inputs(state: GameState): unknown[];
  rows(game: Game): Row[];
  /** The rows in the database, in any order. */
  stored(prisma: Queryable, gameId: string): Promise<Row[]>;
  /** The order in which the rows are served. */
  compare(a: Row, b: Row): number;
}

/** Prisma's arguments for one game's rows, without the game's id. */
export function ofGame(gameId: string): { where: { gameId: string }; omit: { gameId: true } } {
  return { where: { gameId }, omit: { gameId: true } };
}

/** A stored row as `rows` gives it: money as numbers, which hold it exactly, and times as text. */
export function plain<Row>(rows: object[]): Row[] {
  const simple = (value: unknown): unknown =>
    typeof value === 'bigint' ? Number(value) : value instanceof Date ? value.toISOString() : value;
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, simple(value)])) as Row);
}

export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
