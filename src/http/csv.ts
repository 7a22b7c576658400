import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { Language } from '../domain/index.js';

export const CSV = 'text/csv; charset=utf-8';

/** A spreadsheet splits on its own language's list separator. */
const SEPARATORS: Record<Language, string> = { en: ',', da: ';' };

/** The columns that hold what users have written: `name`, `fromName`, `name2`. */
const NAME = /name\d?$/i;
/** The columns that hold a time in RFC 3339: `at`, `createdAt`. */
const TIME = /^at$|At$/;

const FORMULA = '[=+\\-@＝＋－＠]';
/** After a space a sign is text, but an import that trims spaces would still find an equals sign. */
const FORMULA_IN_CELL = `"*${FORMULA}|["\\s]*=`;
/**
 * Where a formula could begin in a text. A spreadsheet with the other language's settings splits at the other
 * separator, even within quotes, since a quote counts only at the start of what it takes for a cell.
 */
const FORMULA_STARTS: Record<Language, RegExp> = {
  en: new RegExp(`^(?=${FORMULA})|(?<=${SEPARATORS.da})(?=${FORMULA_IN_CELL})`, 'g'),
  da: new RegExp(`^(?=${FORMULA})|(?<=${SEPARATORS.en})(?=${FORMULA_IN_CELL})`, 'g'),
};

/** Spreadsheets take `2027-01-02 12:34:46` for a time, and RFC 3339 for text. */
function spreadsheetTime(time: unknown): string | null {
  return typeof time === 'string' ? `${time.slice(0, 10)} ${time.slice(11, 19)}` : null;
}

/**
 * The byte order mark makes Excel read UTF-8. A number has its language's decimal mark, and nothing between thousands.
 * A name is always quoted, and gets an apostrophe wherever a formula could begin. Each time is repeated in a column at
 * the end, `at` as `atUtc`, unless `columns` gives it a place.
 * Only the first piece of a file has the mark and the heading.
 */
export function csvOf(rows: object[], columns: readonly string[], language: Language, isFirst = true): string {
  const times = columns.filter((column) => TIME.test(column));
  const all = [...new Set([...columns, ...times.map((column) => `${column}Utc`)])];
  const sources = all.map((column) => times.find((time) => column === `${time}Utc`));
  const withTimes = (rows as Record<string, unknown>[]).map((row) =>
    all.map((column, place) => (sources[place] ? spreadsheetTime(row[sources[place]]) : row[column])),
  );
  return stringify(withTimes, {
    columns: all,
    header: isFirst,
    bom: isFirst,
    delimiter: SEPARATORS[language],
    record_delimiter: 'windows',
    cast: {
      boolean: String,
      number: (value) => (language === 'da' ? String(value).replace('.', ',') : String(value)),
      string: (value, { column, header }) => ({
        value: value.replace(FORMULA_STARTS[language], "'"),
        quoted: !header && value !== '' && NAME.test(columns[Number(column)] ?? ''),
      }),
    },
  });
}

export function sendCsv(reply: FastifyReply, fileName: string, csv: string): void {
  reply.type(CSV).header('content-disposition', `attachment; filename="${fileName}"`).send(csv);
}
