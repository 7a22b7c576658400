/** In a row, `bytea` is a hex string, `timestamptz` an ISO string, `bigint` a number, and `json` the value itself. */
export type SqlType = 'text' | 'integer' | 'bigint' | 'boolean' | 'timestamptz' | 'uuid' | 'json' | 'bytea';

/** A table with its row type forgotten, so that tables of different rows fit in one list. */
export interface AnyTable {
  readonly name: string;
  readonly columns: Readonly<Record<string, SqlType>>;
  readonly key: readonly string[];
  /** Rows are only ever added, which is cheaper: putting one whose key is taken is then an error. */
  readonly appendOnly?: boolean;
}

/**
 * A table whose primary key is `game_id` followed by `key`. A row leaves the game out, and has camelCase fields for
 * the snake_case columns.
 */
export interface Table<Row extends object> extends AnyTable {
  readonly columns: Readonly<Record<keyof Row & string, SqlType>>;
  readonly key: readonly (keyof Row & string)[];
}

/** Rows of one game to add or replace, and rows to remove by their key. A key may occur only once in one append. */
export interface Write {
  readonly table: AnyTable;
  readonly put: readonly object[];
  readonly remove?: readonly object[];
}

/** Enough to remove a game's rows by. */
export type TableRef = Pick<AnyTable, 'name' | 'key'>;

/** Whether the table's rows belong to versions of the log, and so grow with it. */
export function isHistory({ key }: TableRef): boolean {
  return key[0] === 'version';
}
