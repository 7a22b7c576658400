import pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import { DROPPED_TABLES, type Row, type SourceTable } from './format.js';

/** One statement takes this much, or else one row. */
const BYTES_AT_ONCE = 1_000_000;
const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

/** A database with no games may still have these, if a service has run on it. */
const ON_CONFLICT: Partial<Record<SourceTable, string>> = {
  editions: 'ON CONFLICT (hash) DO UPDATE SET listing = excluded.listing',
  idempotency_records: 'ON CONFLICT DO NOTHING',
  outages: 'ON CONFLICT DO NOTHING',
  // The time since the backup then counts as an outage.
  heartbeat: 'ON CONFLICT (id) DO UPDATE SET at = excluded.at',
  signing_keys: 'ON CONFLICT (id) DO UPDATE SET private_key = excluded.private_key',
};

/** For a column that an older backup lacks and that has no fitting default. The restore puts it right after the last row. */
const PLACEHOLDERS: Partial<Record<SourceTable, object>> = {
  editions: { listing: 'earlier' },
  games: { hash: '', bytes: 0, widest: 0 },
};

const COLUMNS_IN = `
  SELECT attname FROM pg_attribute
  WHERE attrelid = $1::regclass AND attnum > 0
    AND attname::text IN (SELECT json_object_keys($2::json) UNION SELECT json_object_keys($3::json))`;

type Insert = (rows: readonly Row[]) => Promise<unknown>;

/** A table's rows all have the columns of its first. The statement names only those, so the rest get their defaults. */
async function insertLike(client: pg.Client, { table, json }: Row): Promise<Insert> {
  const placeholders = JSON.stringify(PLACEHOLDERS[table] ?? {});
  const found = await client.query<{ attname: string }>(COLUMNS_IN, [table, json, placeholders]);
  const columns = found.rows.map(({ attname }) => pg.escapeIdentifier(attname)).join();
  if (columns === '') throw new StartupError('it is damaged');
  const sql = `
    INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM json_populate_recordset(json_populate_record(NULL::${table}, $2), $1)
    ${ON_CONFLICT[table] ?? ''}`;
  return (rows) => {
    const list = Buffer.concat([...rows.flatMap((row, place) => [place === 0 ? OPEN : COMMA, row.json]), CLOSE]);
    return client.query(sql, [list, placeholders]);
  };
}

/** Gives the tables that had rows. It holds one batch, and the row after it. */
export async function insertRows(client: pg.Client, rows: AsyncIterable<Row>): Promise<Set<SourceTable>> {
  const inserts = new Map<SourceTable, Insert>();
  const batch: Row[] = [];
  let bytes = 0;
  const flush = async (): Promise<void> => {
    const [first] = batch;
    if (!first) return;
    const insert = inserts.get(first.table) ?? (await insertLike(client, first));
    inserts.set(first.table, insert);
    await insert(batch.splice(0));
    bytes = 0;
  };
  for await (const row of rows) {
    if (DROPPED_TABLES.some((table) => table === row.table)) continue;
    if (row.table !== batch[0]?.table || bytes + row.json.length > BYTES_AT_ONCE) await flush();
    batch.push(row);
    bytes += row.json.length;
  }
  await flush();
  return new Set(inserts.keys());
}
