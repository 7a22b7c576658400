import { stringify } from 'csv-stringify/sync';
import { findPlayer, seatIn, type Account, type GameState, type Language } from '../../domain/index.js';
import type { LedgerEntry } from './ledger.js';

/** A spreadsheet splits on its own language's list separator. */
const SEPARATORS: Record<Language, string> = { en: ',', da: ';' };

const COLUMNS = ['version', 'from', 'to', 'amount', 'reason', 'rule', 'fromName', 'toName'];

/**
 * The byte order mark makes Excel read UTF-8. Amounts are bare whole numbers, which both languages read alike.
 * A name is always quoted, so that neither separator can cut it, and one that begins like a formula gets an apostrophe.
 */
export function ledgerCsv(
  entries: readonly LedgerEntry[],
  state: GameState,
  language: Language,
  withBalance: boolean,
  isFirst: boolean,
): string {
  const nameOf = (account: Account): string => {
    const name = findPlayer(state, seatIn(account) ?? 0)?.name ?? '';
    return /^[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name;
  };
  const rows = entries.map((entry) => ({ ...entry, fromName: nameOf(entry.from), toName: nameOf(entry.to) }));
  return stringify(rows, {
    columns: withBalance ? [...COLUMNS, 'balance'] : COLUMNS,
    header: isFirst,
    bom: isFirst,
    delimiter: SEPARATORS[language],
    record_delimiter: 'windows',
    cast: {
      string: (value, { column, header }) => ({
        value,
        quoted: !header && value !== '' && String(column).endsWith('Name'),
      }),
    },
  });
}
