import type { Queryable } from './row-changes.js';
import type { StoredEvent } from '../log/stored-event.js';

const PAGE_SIZE = 1000;

export interface LogRange {
  readonly after: number;
  readonly upTo?: number;
  readonly limit: number;
  readonly types?: readonly string[];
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
    LIMIT $5::bigint
  ) AS page`;

export async function readLog(database: Queryable, game: string, range: LogRange): Promise<StoredEvent[]> {
  const { after, upTo = Number.MAX_SAFE_INTEGER, types = null, limit } = range;
  const [page] = await database.$queryRawUnsafe<[{ events: string }]>(READ_PAGE, game, after, upTo, types, limit);
  return JSON.parse(page.events) as StoredEvent[];
}

/** The log in order, a page at a time. No page is empty. */
export async function* logPages(
  database: Queryable,
  game: string,
  after: number,
  upTo?: number,
): AsyncGenerator<StoredEvent[]> {
  for (;;) {
    const page = await readLog(database, game, { after, upTo, limit: PAGE_SIZE });
    const last = page.at(-1);
    if (last === undefined) return;
    const isFull = page.length === PAGE_SIZE;
    yield page;
    if (!isFull) return;
    after = last.version;
  }
}
