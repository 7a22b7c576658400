import type { Queryable } from './row-changes.js';
import type { StoredEvent } from '../log/stored-event.js';

const PAGE_EVENTS = 1000;
export const PAGE_BYTES = 2 * 1024 * 1024;

export interface LogRange {
  readonly after: number;
  readonly upTo?: number;
  readonly limit: number;
  /** Fewer events are read, but at least one, if so many of the log's largest would be more than this. */
  readonly bytes?: number;
  readonly types?: readonly string[];
}

/** A stretch of a log without the events that a later one makes needless. */
export interface CompactedRange {
  readonly after: number;
  readonly upTo: number;
  /** The stretch ends before the first event that is later than this. */
  readonly until?: string;
  /** A type whose events each replace all that the one before has said. */
  readonly onlyLastOf: string;
}

export const EVENT_COLUMNS = `version, type, to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at,
  actor, data, encode(hash, 'hex') AS hash`;

/** A page comes back as one JSON text: 1,000 events take 5 ms of CPU so, and 19 ms through the model. */
const READ_PAGE = `
  SELECT coalesce(json_agg(page)::text, '[]') AS events
  FROM (
    SELECT ${EVENT_COLUMNS}
    FROM events
    WHERE game_id = $1::uuid AND version > $2::bigint AND version <= $3::bigint
      AND ($4::text[] IS NULL OR type = ANY ($4::text[]))
    ORDER BY version
    LIMIT least($5::bigint, (SELECT 1 + $6::bigint / nullif(widest, 0) FROM games WHERE id = $1::uuid))
  ) AS page`;

const READ_COMPACTED = `
  WITH bound AS MATERIALIZED (
    SELECT coalesce((
      SELECT version - 1 FROM events
      WHERE game_id = $1::uuid AND version > $2::bigint AND version <= $3::bigint AND at > $4::text::timestamptz
      ORDER BY version LIMIT 1
    ), $3::bigint) AS last
  )
  SELECT coalesce(json_agg(page)::text, '[]') AS events
  FROM (
    SELECT ${EVENT_COLUMNS}
    FROM events
    WHERE game_id = $1::uuid AND version > $2::bigint AND version <= (SELECT last FROM bound)
      AND (type <> $5 OR version = (
        SELECT version FROM events
        WHERE game_id = $1::uuid AND version > $2::bigint AND version <= (SELECT last FROM bound) AND type = $5
        ORDER BY version DESC LIMIT 1
      ))
    ORDER BY version
  ) AS page`;

async function readEvents(database: Queryable, sql: string, ...values: unknown[]): Promise<StoredEvent[]> {
  const [page] = await database.$queryRawUnsafe<[{ events: string }]>(sql, ...values);
  return JSON.parse(page.events) as StoredEvent[];
}

export function readLog(database: Queryable, game: string, range: LogRange): Promise<StoredEvent[]> {
  const { after, upTo = Number.MAX_SAFE_INTEGER, types = null, limit, bytes = null } = range;
  return readEvents(database, READ_PAGE, game, after, upTo, types, limit, bytes);
}

export function readCompacted(database: Queryable, game: string, range: CompactedRange): Promise<StoredEvent[]> {
  const { after, upTo, until = null, onlyLastOf } = range;
  return readEvents(database, READ_COMPACTED, game, after, upTo, until, onlyLastOf);
}

/** The log in order, a page at a time. No page is empty. */
export async function* logPages(
  database: Queryable,
  game: string,
  after: number,
  upTo = Number.MAX_SAFE_INTEGER,
): AsyncGenerator<StoredEvent[]> {
  while (after < upTo) {
    const page = await readLog(database, game, { after, upTo, limit: PAGE_EVENTS, bytes: PAGE_BYTES });
    const last = page.at(-1);
    if (last === undefined) return;
    yield page;
    after = last.version;
  }
}
