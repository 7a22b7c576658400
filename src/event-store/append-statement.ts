import { sqlState } from '../database/errors.js';
import type { Append, AppendOutcome } from './append.js';
import { changesSql, type Queryable, type RowChange } from './row-changes.js';

/** An append with its rows serialised, ready to join others in a statement. */
export interface ReadyAppend {
  readonly append: Append;
  readonly changes: readonly RowChange[];
}

/** What a statement does about a game that another transaction has locked. */
export type OnLock = 'skip' | 'fail';

export type StatementOutcome = AppendOutcome | 'locked';

/** For any other row that somebody has locked. The games that share the statement wait this long too. */
const LOCK_TIMEOUT = '50ms';

/** Whether a statement gave up on a lock, and so wrote nothing. */
export function isLocked(error: unknown): boolean {
  return sqlState(error) === '55P03';
}

/** One statement for each set of tables that appends have been seen to touch together. */
const statements = new Map<string, string>();

/** Writes the appends, at most one for each game, in one statement. Each succeeds or conflicts on its own. */
export async function runAppends(
  database: Queryable,
  appends: readonly ReadyAppend[],
  onLock: OnLock,
): Promise<StatementOutcome[]> {
  const heads = appends.map(({ append }, place) => ({
    place,
    game: append.game,
    expected: append.expected.version,
    parent: append.expected.hash,
    version: append.expected.version + append.events.length,
    hash: (append.events.at(-1) ?? append.expected).hash,
    due: append.dueAt,
    background: append.background ?? false,
    lane: append.lane ?? 0,
    bytes: append.size.bytes,
    widest: append.size.widest,
    key: append.idempotency?.key,
    token: append.token,
    guarded: append.afterReissues,
  }));
  const creates = heads.some((head) => head.expected === 0);
  const changes = mergeChanges(appends);

  const shape = `${onLock} ${creates} ${changes.map((change) => change.name).join(' ')}`;
  const sql = statements.get(shape) ?? appendSql(changes, creates, onLock);
  statements.set(shape, sql);

  const refused = await database.$queryRawUnsafe<{ place: number; locked: boolean }[]>(
    sql,
    JSON.stringify(heads),
    ...changes.map((change) => `[${change.rows}]`),
  );
  const outcomes = appends.map((): StatementOutcome => 'appended');
  for (const { place, locked } of refused) outcomes[place] = locked ? 'locked' : 'conflict';
  return outcomes;
}

/** One change for each table and kind, in a fixed order. */
function mergeChanges(appends: readonly ReadyAppend[]): RowChange[] {
  const merged = new Map<string, RowChange>();
  for (const { changes } of appends) {
    for (const change of changes) {
      const earlier = merged.get(change.name);
      merged.set(change.name, earlier ? { ...change, rows: `${earlier.rows},${change.rows}` } : change);
    }
  }
  return [...merged.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/**
 * Moves the head of each game that is where its append expects, writes the rows of just those games, and returns the
 * appends that it refused.
 *
 * - Rows are reached by subqueries and upserts on a primary key, never by a join that the planner could turn around.
 * - Parameters are JSON, whose size the planner cannot see, so it settles on one plan and stops planning.
 * - A shared statement waits only to create a game, which it does first and in order of id. Two can still deadlock over
 *   the idempotency keys of creations; the queue then writes the loser's appends alone.
 */
function appendSql(changes: readonly RowChange[], creates: boolean, onLock: OnLock): string {
  const insertHeads = `INSERT INTO games (id, version, hash, due_at, background, lane, bytes, widest)
      SELECT game, version, decode(hash, 'hex'), due, background, lane, bytes, widest`;
  const created = `created AS (
      ${insertHeads} FROM head WHERE expected = 0 ORDER BY game
      ON CONFLICT (id) DO NOTHING
      RETURNING id
    ),`;
  const accepted = `ARRAY(${creates ? 'SELECT id FROM created UNION ALL ' : ''}SELECT id FROM advanced)`;
  return `
    WITH head AS (
      SELECT given.* FROM set_config('lock_timeout', '${LOCK_TIMEOUT}', true), json_to_recordset($1::json) AS given (
        place integer, game uuid, expected integer, parent text, version integer, hash text, due timestamptz,
        background boolean, lane integer, bytes bigint, widest integer, key text, token text, guarded boolean
      )
    ),
    ${creates ? created : ''}
    held AS MATERIALIZED (
      SELECT head.*, (
        SELECT version = head.expected AND hash = decode(head.parent, 'hex')
        FROM games WHERE id = head.game
        FOR UPDATE ${onLock === 'skip' ? 'SKIP LOCKED' : 'NOWAIT'}
      ) AS as_expected
      FROM head WHERE expected > 0
    ),
    advanced AS (
      ${insertHeads} FROM held
      WHERE as_expected
        AND (SELECT true FROM idempotency_records WHERE game_id = game AND key = decode(held.key, 'hex')) IS NULL
        AND (token IS NULL OR token_status(game, decode(token, 'hex')) = 'live')
        AND (guarded IS NOT TRUE OR owed_reissue(game) IS NULL)
      ON CONFLICT (id) DO UPDATE
      SET version = excluded.version, hash = excluded.hash, due_at = excluded.due_at, background = excluded.background,
        bytes = excluded.bytes, widest = excluded.widest
      RETURNING id
    )
    ${['', ...changesSql(changes, accepted)].join(', ')}
    SELECT place, place = ANY (ARRAY(
      SELECT place FROM held WHERE as_expected IS NULL AND (SELECT true FROM games WHERE id = held.game)
    )) AS locked
    FROM head WHERE game <> ALL (${accepted})`;
}
