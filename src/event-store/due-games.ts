import { createHash } from 'node:crypto';
import type { Queryable } from './row-changes.js';

/** Few enough that a lane identifies no address, and that the query can visit them all. */
const LANES = 1024;

export interface DueGame {
  readonly game: string;
  readonly lane: number;
}

export interface DueQuery {
  readonly now: string;
  readonly background: boolean;
  readonly limit: number;
  readonly perLane: number;
  /** The lane that was served last. The round begins with the one after it. */
  readonly afterLane: number;
  readonly except: readonly string[];
}

/** The lane of the games that an address opens. It is never 0, which is for games whose opener is unknown. */
export function laneOf(address: string): number {
  return 1 + (createHash('sha256').update(address).digest().readUInt32BE() % (LANES - 1));
}

/**
 * The due games, longest overdue first. If there are more than `perLane`, they come round robin: the longest overdue of
 * each lane, then the second of each, and so on. The cost does not grow with the number of due games.
 */
export async function readDueGames(database: Queryable, query: DueQuery): Promise<DueGame[]> {
  const { now, background, limit, perLane, except } = query;
  const oldest = await database.game.findMany({
    where: { background, dueAt: { lte: now }, id: { notIn: [...except] } },
    orderBy: { dueAt: 'asc' },
    take: perLane + 1,
    select: { id: true, lane: true },
  });
  if (oldest.length > perLane) return roundRobin(database, query);
  return oldest.slice(0, limit).map(({ id, lane }) => ({ game: id, lane }));
}

/**
 * `lanes` is a loose index scan, with one probe for each lane in use. Both subqueries ask for a range of lanes, in an
 * order that only the index by lane has. Given `lane = …`, the planner may filter the index by time instead.
 */
function roundRobin(database: Queryable, query: DueQuery): Promise<DueGame[]> {
  const { now, background, limit, perLane, afterLane, except } = query;
  return database.$queryRaw<DueGame[]>`
    WITH RECURSIVE lanes (lane, earliest) AS (
      SELECT -1, NULL::timestamptz
      UNION ALL
      SELECT following.* FROM lanes, LATERAL (
        SELECT lane, due_at::timestamptz FROM games
        WHERE background = ${background} AND lane > lanes.lane AND due_at IS NOT NULL
        ORDER BY lane, games.due_at LIMIT 1
      ) AS following
    )
    SELECT oldest.id AS game, lanes.lane FROM lanes, LATERAL (
      SELECT id, lane, due_at FROM games
      WHERE background = ${background} AND lane >= lanes.lane AND due_at IS NOT NULL AND id <> ALL (${except}::uuid[])
      ORDER BY lane, due_at LIMIT ${perLane}
    ) AS oldest
    WHERE lanes.earliest <= ${now}::text::timestamptz
      AND oldest.lane = lanes.lane AND oldest.due_at <= ${now}::text::timestamptz
    ORDER BY row_number() OVER (PARTITION BY lanes.lane ORDER BY oldest.due_at), lanes.lane <= ${afterLane}, lanes.lane
    LIMIT ${limit}`;
}
