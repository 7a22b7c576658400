/*
 * A backup is gzipped lines of JSON: a heading, one line for each row of source data, and an end line with the SHA-256
 * of all that stands before it. Rows pass through as text, so that what the database holds is never reworded.
 */
import { createHash } from 'node:crypto';
import { StartupError } from '../config/startup-error.js';

/** Every table that cannot be made again from the log. */
export const SOURCE_TABLES = [
  'editions',
  'signing_keys',
  'games',
  'events',
  'tokens',
  'seeds',
  'outbox',
  'feed_items',
  'feed_members',
  'webhooks',
  'register',
  'register_entries',
  'idempotency_records',
  'rematches',
  'heartbeat',
  'outages',
  'clubs',
  'club_members',
  'club_member_words',
  'club_tokens',
  'club_games',
  'club_players',
  'club_revocations',
] as const;

export type SourceTable = (typeof SOURCE_TABLES)[number];

export interface Row {
  table: SourceTable;
  json: string;
}

/** 1 is a database of release 0.1.0. 2 is any later one, which that release must not take for its own. */
const FORMATS = [1, 2] as const;
export type Format = (typeof FORMATS)[number];
const HEADING = /^\{"finansBackup":(\d+)[,}]/;
const ROW = new RegExp(`^\\{"table":"(${SOURCE_TABLES.join('|')})","row":(.*)\\}$`, 's');
/** Far above the largest row, which is an edition. */
const MAX_LINE_LENGTH = 32 * 1024 * 1024;

function endLine(sha256: string): string {
  return JSON.stringify({ end: true, sha256 });
}

export async function* encode(format: Format, pages: AsyncIterable<Row[]>): AsyncGenerator<string> {
  const heading = `${JSON.stringify({ finansBackup: format, at: new Date() })}\n`;
  const digest = createHash('sha256').update(heading);
  yield heading;
  for await (const rows of pages) {
    const text = rows.map(({ table, json }) => `{"table":"${table}","row":${json.replaceAll('\n', ' ')}}\n`).join('');
    digest.update(text);
    yield text;
  }
  yield `${endLine(digest.digest('hex'))}\n`;
}

async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let begun = '';
  for await (const chunk of chunks) {
    const [first = '', ...more] = chunk.split('\n');
    begun += first;
    for (const next of more) {
      yield begun;
      begun = next;
    }
    if (begun.length > MAX_LINE_LENGTH) throw new StartupError('it is not a Finans backup');
  }
  if (begun !== '') yield begun;
}

function checkHeading(line: string): void {
  const format = HEADING.exec(line)?.[1];
  if (format === undefined) throw new StartupError('it is not a Finans backup');
  if (FORMATS.some((known) => known === Number(format))) return;
  throw new StartupError(`it has format ${format}, and this release reads ${FORMATS.join(' and ')}`);
}

/** Throws, at the latest after the last row, if the text is not a whole and unaltered backup. */
export async function* decode(chunks: AsyncIterable<string>): AsyncGenerator<Row> {
  const digest = createHash('sha256');
  let part: 'heading' | 'rows' | 'ended' = 'heading';
  for await (const line of linesOf(chunks)) {
    const [, table, json = ''] = ROW.exec(line) ?? [];
    if (part === 'heading') {
      checkHeading(line);
      part = 'rows';
    } else if (part === 'rows' && table) yield { table: table as SourceTable, json };
    else if (part === 'rows' && line === endLine(digest.copy().digest('hex'))) part = 'ended';
    else throw new StartupError('it is damaged');
    digest.update(`${line}\n`);
  }
  if (part !== 'ended') throw new StartupError('it is cut off');
}
