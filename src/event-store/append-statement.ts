import type { Append, AppendOutcome } from './append.js';
import { changeSql, type Queryable, type RowChange } from './row-changes.js';

/** An append with its rows serialised, ready to join others in a statement. */
export interface ReadyAppend {
  readonly append: Append;
  readonly changes: readonly RowChange[];
}

/** What a statement does about a game that another transaction has locked. */
export type OnLock = 'skip' | 'wait';

/** `skipped`: the game's row was not to be had, because it is locked or because there is none. */
export type StatementOutcome = AppendOutcome | 'skipped';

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
    expected: append.expectedVersion,
    version: append.expectedVersion + append.events.length,
    due: append.dueAt,
    key: append.idempotency?.key,
  }));
  const creates = heads.some((head) => head.expected === 0);
  const changes = mergeChanges(appends);

  const shape = `${onLock} ${creates} ${changes.map((change) => change.name).join(' ')}`;
  const sql = statements.get(shape) ?? appendSql(changes, creates, onLock);
  statements.set(shape, sql);

  const refused = await database.$queryRawUnsafe<{ place: number; skipped: boolean }[]>(
    sql,
    JSON.stringify(heads),
    ...changes.map((change) => `[${change.rows}]`),
  );
  const outcomes = appends.map((): StatementOutcome => 'appended');
  for (const { place, skipped } of refused) outcomes[place] = skipped ? 'skipped' : 'conflict';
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
  const created = `created AS (
      INSERT INTO games (id, version, due_at)
      SELECT game, version, due FROM head WHERE expected = 0 ORDER BY game
      ON CONFLICT (id) DO NOTHING
      RETURNING id
    ),`;
  const accepted = `ARRAY(${creates ? 'SELECT id FROM created UNION ALL ' : ''}SELECT id FROM advanced)`;
  return `
    WITH head AS (
      SELECT * FROM json_to_recordset($1::json)
        AS given (place integer, game uuid, expected integer, version integer, due timestamptz, key text)
    ),
    ${creates ? created : ''}
    locked AS MATERIALIZED (
      SELECT head.*,
        (SELECT version FROM games WHERE id = head.game FOR UPDATE ${onLock === 'skip' ? 'SKIP LOCKED' : ''}) AS found
      FROM head WHERE expected > 0
    ),
    advanced AS (
      INSERT INTO games (id, version, due_at)
      SELECT game, version, due FROM locked
      WHERE found = expected
        AND (SELECT true FROM idempotency_records WHERE game_id = game AND key = decode(locked.key, 'hex')) IS NULL
      ON CONFLICT (id) DO UPDATE SET version = excluded.version, due_at = excluded.due_at
      RETURNING id
    )
    ${changes.map((change, index) => `, ${change.name} AS (${changeSql(change, `$${index + 2}`, accepted)})`).join('\n')}
    SELECT place, place = ANY (ARRAY(SELECT place FROM locked WHERE found IS NULL)) AS skipped
    FROM head WHERE game <> ALL (${accepted})`;
}
