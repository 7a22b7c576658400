import {
  endsCommand,
  fold,
  sameValue,
  type Board,
  type Game,
  type GameEvent,
  type GameState,
} from '../domain/index.js';
import type { Write } from '../event-store/table.js';
import { balances } from './balances.js';
import { bonds } from './bonds.js';
import { deeds } from './deeds.js';
import { deposits } from './deposits.js';
import { gameList, gamePlayers } from './game-list.js';
import { LEDGER, ledgerRows, type LedgerRow } from './ledger.js';
import type { Projection } from './projection.js';
import { shares } from './shares.js';
import { snapshotRows, SNAPSHOTS, type SnapshotRow } from './snapshots.js';
import { standings } from './standings.js';

type Row = Record<string, unknown>;

export const PROJECTIONS = [
  balances,
  deposits,
  deeds,
  shares,
  bonds,
  standings,
  gameList,
  gamePlayers,
] as unknown as readonly Projection<Row>[];

function difference({ table, rows }: Projection<Row>, before: Game, after: Game): Write {
  const [old, now] = [rows(before), rows(after)];
  const sameKey = (a: Row, b: Row | undefined): boolean => table.key.every((field) => a[field] === b?.[field]);
  // Rows keep their places unless a player comes or goes, so the search seldom goes further.
  const twinOf = (row: Row, place: number, others: Row[]): Row | undefined =>
    sameKey(row, others[place]) ? others[place] : others.find((other) => sameKey(row, other));
  return {
    table,
    put: now.filter((row, place) => !sameValue(row, twinOf(row, place, old))),
    remove: old.filter((row, place) => !twinOf(row, place, now)),
  };
}

function differ(old: unknown[], now: unknown[]): boolean {
  return old.length !== now.length || old.some((input, place) => input !== now[place]);
}

/** The rows that one command changes. */
export function projectCommand(
  board: Board,
  before: GameState,
  events: readonly GameEvent[],
  after: GameState,
): Write[] {
  const touched = PROJECTIONS.filter(({ inputs }) => differ(inputs(before), inputs(after)));
  return [
    ...touched.map((projection) => difference(projection, { state: before, board }, { state: after, board })),
    { table: LEDGER, put: ledgerRows(before, events) },
    { table: SNAPSHOTS, put: snapshotRows(before, after) },
  ];
}

/** All the rows that mirror a state. */
export function projectState(game: Game): Write[] {
  return PROJECTIONS.map(({ table, rows }) => ({ table, put: rows(game) }));
}

/** Folds a log that comes in pieces, and gives the ledger and the snapshots of each piece. */
export class HistoryProjector {
  private folded: GameState | null = null;
  private unfinished: GameEvent[] = [];

  /** After the last whole command. */
  get state(): GameState {
    return fold(this.folded, []);
  }

  take(events: readonly GameEvent[]): [ledger: Write, snapshots: Write] {
    const ledger: LedgerRow[] = [];
    const snapshots: SnapshotRow[] = [];
    for (const event of events) {
      this.unfinished.push(event);
      if (!endsCommand(event)) continue;
      const before = this.folded;
      this.folded = fold(before, this.unfinished);
      if (before) {
        ledger.push(...ledgerRows(before, this.unfinished));
        snapshots.push(...snapshotRows(before, this.folded));
      }
      this.unfinished = [];
    }
    return [
      { table: LEDGER, put: ledger },
      { table: SNAPSHOTS, put: snapshots },
    ];
  }
}
