import { upcastState, type GameState, type StoredState } from '../domain/index.js';
import type { Queryable } from '../event-store/row-changes.js';
import type { Table } from '../event-store/table.js';

/**
 * Raise this when `GameState` changes in a way that `upcastState` cannot fill in: older snapshots are then passed over,
 * until a rebuild replaces them.
 */
export const SNAPSHOT_FORMAT = 1;
const EVENTS_BETWEEN_SNAPSHOTS = 200;

export interface SnapshotRow {
  version: number;
  at: string;
  format: number;
  state: GameState;
}

export const SNAPSHOTS: Table<SnapshotRow> = {
  name: 'snapshots',
  columns: { version: 'integer', at: 'timestamptz', format: 'integer', state: 'json' },
  key: ['version'],
  appendOnly: true,
};

/** A command that crosses a multiple of the interval leaves a snapshot, so a rebuild makes the same ones. */
export function snapshotRows(before: GameState, after: GameState): SnapshotRow[] {
  const period = ({ version }: GameState): number => Math.floor(version / EVENTS_BETWEEN_SNAPSHOTS);
  if (period(after) === period(before)) return [];
  return [{ version: after.version, at: after.at, format: SNAPSHOT_FORMAT, state: after }];
}

/** A stored row as this build would have written it, for comparing the two. */
export function upcastSnapshot<Row extends object>(row: Row): Row {
  const { state } = row as { state?: Partial<StoredState> | null };
  return state?.setup ? { ...row, state: upcastState(state as StoredState) } : row;
}

/** The latest snapshot at or before the version and, if one is given, the time. */
export async function latestSnapshot(
  prisma: Queryable,
  gameId: string,
  version: number,
  time?: string,
): Promise<GameState | null> {
  const snapshot = await prisma.snapshot.findFirst({
    where: { gameId, version: { lte: version }, at: { lte: time }, format: SNAPSHOT_FORMAT },
    orderBy: { version: 'desc' },
    select: { state: true },
  });
  return snapshot && upcastState(snapshot.state as unknown as StoredState);
}
