/*
 * A backup is gzipped lines of JSON: a heading, one line for each row of source data, and an end line with the SHA-256
 * of all that stands before it. Rows pass through as bytes, so that what the database holds is never reworded.
 */
import { createHash } from 'node:crypto';
import { StartupError } from '../config/startup-error.js';
import { SOURCE_TABLES } from '../database/tables.js';

/** Only an earlier release's database has these. A restore passes over their rows, which this release does not need. */
export const DROPPED_TABLES = ['club_member_words', 'club_revocations'] as const;
export const BACKED_UP_TABLES = [...SOURCE_TABLES, ...DROPPED_TABLES];

/** One of `BACKED_UP_TABLES`. */
export type SourceTable = string;

export interface Row {
  table: SourceTable;
  json: Buffer;
}

/** For formats 1, 2 and so on: the last migration whose tables it has. So each release refuses a later one's backup. */
const LAST_MIGRATIONS = [1, 9, Infinity];

export const NEWEST_FORMAT = LAST_MIGRATIONS.length;

export const NEWLINE = 0x0a;
const HEADING = /^\{"finansBackup":(\d+)[,}]/;
const ROW_START = new RegExp(`^\\{"table":"(${BACKED_UP_TABLES.join('|')})","row":`);
/** For a line that is no row. A row shows what it is within this many bytes. */
const MAX_SHORT_LINE_BYTES = 256;
/** PostgreSQL's limit for one value, so no database has written a longer row. */
const MAX_ROW_BYTES = 2 ** 30;

/** The format of a database that has had these migrations. */
export function formatAfter(migrations: readonly string[]): number {
  const last = Math.max(...migrations.map((name) => parseInt(name, 10)));
  return LAST_MIGRATIONS.findIndex((upTo) => last <= upTo) + 1;
}

/** An SQL expression for the bytes of a row's line. A line break in JSON is only ever white space. */
export function lineSql(table: SourceTable): string {
  const json = `replace(row_to_json(${table})::text, chr(10), ' ')`;
  return `convert_to('{"table":"${table}","row":' || ${json} || '}' || chr(10), 'UTF8')`;
}

function endLine(sha256: string): string {
  return JSON.stringify({ end: true, sha256 });
}

/** `rows` are the lines of all rows, in pieces that may end anywhere. */
export async function* encode(format: number, rows: AsyncIterable<Buffer>): AsyncGenerator<Buffer | string> {
  const heading = `${JSON.stringify({ finansBackup: format, at: new Date() })}\n`;
  const digest = createHash('sha256').update(heading);
  yield heading;
  for await (const piece of rows) {
    digest.update(piece);
    yield piece;
  }
  yield `${endLine(digest.digest('hex'))}\n`;
}

function startOf(line: Buffer): string {
  return line.toString('latin1', 0, MAX_SHORT_LINE_BYTES);
}

/** A line that is too long for what it begins as is refused before the rest of it is read. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  let [size, isFirst] = [0, true];
  for await (let chunk of chunks) {
    for (let end: number; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...pieces.splice(0), chunk.subarray(0, end)]);
      [size, isFirst] = [0, false];
    }
    pieces.push(chunk);
    if ((size += chunk.length) <= MAX_SHORT_LINE_BYTES) continue;
    if (isFirst) throw new StartupError('it is not a Finans backup');
    const isRow = ROW_START.test(startOf(Buffer.concat(pieces, MAX_SHORT_LINE_BYTES)));
    if (!isRow || size > MAX_ROW_BYTES) throw new StartupError('it is damaged');
  }
  if (size > 0) yield Buffer.concat(pieces);
}

function checkHeading(line: string): void {
  const given = HEADING.exec(line)?.[1];
  if (given === undefined) throw new StartupError('it is not a Finans backup');
  if (Number(given) - 1 in LAST_MIGRATIONS) return;
  throw new StartupError(`it has format ${given}, and this release reads 1 to ${LAST_MIGRATIONS.length}`);
}

/** Throws, at the latest after the last row, if the bytes are not a whole and unaltered backup. */
export async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<Row> {
  const digest = createHash('sha256');
  let part: 'heading' | 'rows' | 'ended' = 'heading';
  for await (const line of linesOf(chunks)) {
    const start = startOf(line);
    const [prefix = '', table] = ROW_START.exec(start) ?? [];
    if (part === 'heading') {
      checkHeading(start);
      part = 'rows';
    } else if (part === 'rows' && table) yield { table: table, json: line.subarray(prefix.length, -1) };
    else if (part === 'rows' && start === endLine(digest.copy().digest('hex'))) part = 'ended';
    else throw new StartupError('it is damaged');
    digest.update(line).update('\n');
  }
  if (part !== 'ended') throw new StartupError('it is cut off');
}
