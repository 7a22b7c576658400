import type { StoredEvent } from '../log/stored-event.js';
import type { StoredHead, TokenStatus } from './head.js';
import { EVENT_COLUMNS } from './read-log.js';
import type { Queryable } from './row-changes.js';

/** A few commands. Whoever is further behind reads pages. */
const LONGEST_TAIL = { events: 40, bytes: 512 * 1024 };

export interface TailQuery {
  readonly game: string;
  /** The hash of a token to check. */
  readonly token?: string;
  /** Without it, only the head is wanted. */
  readonly after?: number;
}

/** The end of a log, at one instant. `events` lead up to the head, and are none if they would be too many. */
export interface Tail {
  readonly head: StoredHead;
  readonly events: readonly StoredEvent[];
}

/** Subqueries, since a join that was planned while the tables were small would go on scanning them. */
const READ_TAILS = `
  SELECT json_agg((
    SELECT json_build_array(version, encode(hash, 'hex'), bytes, widest,
      CASE WHEN token IS NOT NULL THEN token_status(game, decode(token, 'hex')) END,
      CASE WHEN version - after BETWEEN 1 AND least(${LONGEST_TAIL.events}, ${LONGEST_TAIL.bytes} / greatest(widest, 1)) THEN (
      SELECT json_agg(tail)
      FROM (SELECT ${EVENT_COLUMNS} FROM events WHERE game_id = game AND version > after ORDER BY version) AS tail
    ) END)
    FROM games WHERE id = game
  ) ORDER BY place)::text AS tails
  FROM unnest($1::uuid[], $2::integer[], $3::text[]) WITH ORDINALITY AS asked (game, after, token, place)`;

type Row = [
  version: number,
  hash: string,
  bytes: number,
  widest: number,
  token: TokenStatus,
  events: StoredEvent[] | null,
];

function tailOf([version, hash, bytes, widest, tokenStatus, events]: Row): Tail {
  return { head: { version, hash, size: { bytes, widest }, tokenStatus }, events: events ?? [] };
}

/** One answer for each query, which is null if there is no such game. */
export async function readTails(database: Queryable, queries: readonly TailQuery[]): Promise<(Tail | null)[]> {
  const [games, afters] = [queries.map(({ game }) => game), queries.map(({ after }) => after ?? null)];
  const tokens = queries.map(({ token }) => token ?? null);
  const [{ tails }] = await database.$queryRawUnsafe<[{ tails: string | null }]>(READ_TAILS, games, afters, tokens);
  return (JSON.parse(tails ?? '[]') as (Row | null)[]).map((row) => row && tailOf(row));
}
