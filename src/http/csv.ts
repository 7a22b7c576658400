import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { Language } from '../domain/index.js';

export const CSV = 'text/csv; charset=utf-8';

/** A spreadsheet splits on its own language's list separator. */
const SEPARATORS: Record<Language, string> = { en: ',', da: ';' };

/** The columns that hold what users have written: `name`, `fromName`, `name2`. */
const NAME = /name\d?$/i;
const FORMULA = /^[=+\-@＝＋－＠]/;

/**
 * The byte order mark makes Excel read UTF-8. A number has its language's decimal mark, and nothing between thousands.
 * A name is always quoted, so that neither separator can cut it, and one that begins like a formula gets an apostrophe.
 * Only the first piece of a file has the mark and the heading.
 */
export function csvOf(rows: object[], columns: readonly string[], language: Language, isFirst = true): string {
  return stringify(rows, {
    columns,
    header: isFirst,
    bom: isFirst,
    delimiter: SEPARATORS[language],
    record_delimiter: 'windows',
    cast: {
      boolean: String,
      number: (value) => (language === 'da' ? String(value).replace('.', ',') : String(value)),
      string: (value, { column, header }) => ({
        value: FORMULA.test(value) ? `'${value}` : value,
        quoted: !header && value !== '' && NAME.test(String(column)),
      }),
    },
  });
}

export function sendCsv(reply: FastifyReply, fileName: string, csv: string): void {
  reply.type(CSV).header('content-disposition', `attachment; filename="${fileName}"`).send(csv);
}
