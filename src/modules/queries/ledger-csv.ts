import { findPlayer, seatIn, type Account, type GameState, type Language } from '../../domain/index.js';
import { csvOf } from '../../http/csv.js';
import type { LedgerEntry } from './game-rows.repository.js';

/** Programs read these by their place, with `balance` next if there is one. */
const FIRST = ['version', 'from', 'to', 'amount', 'reason', 'rule', 'fromName', 'toName'];
const LAST = ['at', 'round', 'square', 'share', 'bond', 'card'];

export function ledgerCsv(
  entries: readonly LedgerEntry[],
  state: GameState,
  language: Language,
  withBalance: boolean,
  isFirst: boolean,
): string {
  const nameOf = (account: Account): string => findPlayer(state, seatIn(account) ?? 0)?.name ?? '';
  const rows = entries.map((entry) => ({ ...entry, fromName: nameOf(entry.from), toName: nameOf(entry.to) }));
  return csvOf(rows, [...FIRST, ...(withBalance ? ['balance'] : []), ...LAST], language, isFirst);
}
