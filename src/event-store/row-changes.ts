import type { Prisma } from '../generated/prisma/client.js';
import type { AnyTable, Write } from './table.js';

/** The Prisma client, or one of its transactions. */
export type Queryable = Prisma.TransactionClient;

export interface StatementLimits {
  readonly rows: number;
  /** The row that passes it is the last. */
  readonly characters: number;
}

/** Keeps each statement short, so that it neither meets a timeout nor holds up the event loop. */
export const PER_STATEMENT: StatementLimits = { rows: 2000, characters: 1_000_000 };
const SHARED_CHARACTERS = 100_000;

/** Rows of one game to put in, or remove from, one table. */
export interface RowChange {
  /** The same for all changes that one piece of SQL can serve. */
  readonly name: string;
  readonly kind: 'put' | 'remove';
  readonly table: AnyTable;
  /** JSON objects with commas between and no brackets around, so that the rows of many games join cheaply. */
  readonly rows: string;
}

/** The writes as changes that each fit in a statement, serialised one at a time. */
export function* rowChanges(game: string, writes: readonly Write[], most = PER_STATEMENT): Generator<RowChange> {
  for (const write of writes) {
    const { table } = write;
    for (const kind of ['remove', 'put'] as const) {
      const all = write[kind] ?? [];
      for (let next = 0; next < all.length;) {
        const end = Math.min(all.length, next + most.rows);
        let rows = '';
        while (next < end && rows.length < most.characters) {
          rows += (rows && ',') + JSON.stringify(Object.assign({ gameId: game }, all[next++]));
        }
        yield { name: `${kind}_${table.name}`, kind, table, rows };
      }
    }
  }
}

export function countRows(writes: readonly Write[]): number {
  return writes.reduce((sum, { put, remove }) => sum + put.length + (remove?.length ?? 0), 0);
}

/** Small changes share a statement. The parts of a statement run in no order, so no two of them have the same table. */
function* inStatements(changes: Iterable<RowChange>): Generator<RowChange[]> {
  const together: RowChange[] = [];
  for (const change of changes) {
    const characters = together.reduce((sum, { rows }) => sum + rows.length, change.rows.length);
    const isApart = characters > SHARED_CHARACTERS || together.some(({ table }) => table.name === change.table.name);
    if (isApart && together.length > 0) yield together.splice(0);
    together.push(change);
  }
  if (together.length > 0) yield together;
}

/** Writes any number of rows in several statements. The transaction must hold the game's lock. */
export async function writeInBulk(transaction: Queryable, game: string, writes: readonly Write[]): Promise<void> {
  for (const changes of inStatements(rowChanges(game, writes))) {
    const sql = `WITH ${changesSql(changes, 'ARRAY[$1::uuid]').join(', ')} SELECT`;
    await transaction.$executeRawUnsafe(sql, game, ...changes.map(({ rows }) => `[${rows}]`));
  }
}

/** The parts of a WITH clause, whose rows are in the parameters from `$2` on. */
export function changesSql(changes: readonly RowChange[], games: string): string[] {
  return changes.map((change, place) => `${change.name} AS (${changeSql(change, `$${place + 2}`, games)})`);
}

/** SQL that applies the rows in a JSON `parameter`, but only those whose game is in the SQL array `games`. */
export function changeSql({ kind, table }: RowChange, parameter: string, games: string): string {
  const key = ['game_id', ...table.key.map(column)].join(', ');
  if (kind === 'remove') {
    return `DELETE FROM ${table.name}
      WHERE game_id = ANY (${games}) AND (${key}) IN (${selectRows(table, table.key, parameter)})`;
  }
  const fields = Object.keys(table.columns);
  const insert = `INSERT INTO ${table.name} (${['game_id', ...fields.map(column)].join(', ')})
      ${selectRows(table, fields, parameter)} WHERE "gameId" = ANY (${games})`;
  if (table.appendOnly) return insert;
  const updates = fields
    .filter((field) => !table.key.includes(field))
    .map((field) => `${column(field)} = excluded.${column(field)}`);
  return `${insert} ON CONFLICT (${key}) DO ${updates.length > 0 ? `UPDATE SET ${updates.join(', ')}` : 'NOTHING'}`;
}

function selectRows(table: AnyTable, fields: readonly string[], parameter: string): string {
  const isHex = (field: string): boolean => table.columns[field] === 'bytea';
  const values = fields.map((field) => (isHex(field) ? `decode("${field}", 'hex')` : `"${field}"`));
  const types = fields.map((field) => `"${field}" ${isHex(field) ? 'text' : table.columns[field]}`);
  return `SELECT ${['"gameId"', ...values].join(', ')}
      FROM json_to_recordset(${parameter}::json) AS given (${['"gameId" uuid', ...types].join(', ')})`;
}

function column(field: string): string {
  return `"${field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}"`;
}
