import type { Account, GameEvent, GameState, Reason, RuleId } from '../domain/index.js';
import type { Table } from '../event-store/table.js';

/** One transfer, with the balances of both accounts after it. */
export interface LedgerRow {
  version: number;
  fromAccount: Account;
  toAccount: Account;
  amount: number;
  reason: Reason;
  rule: RuleId;
  fromBalance: number;
  toBalance: number;
}

export const LEDGER: Table<LedgerRow> = {
  name: 'ledger',
  columns: {
    version: 'integer',
    fromAccount: 'text',
    toAccount: 'text',
    amount: 'bigint',
    reason: 'text',
    rule: 'text',
    fromBalance: 'bigint',
    toBalance: 'bigint',
  },
  key: ['version'],
  appendOnly: true,
};

/** The transfers among the events that follow `before`. */
export function ledgerRows(before: GameState, events: readonly GameEvent[]): LedgerRow[] {
  const rows: LedgerRow[] = [];
  const balances = { ...before.balances };
  for (const { type, version, data } of events) {
    if (type !== 'money-moved') continue;
    const { from, to, amount, reason, rule } = data;
    const fromBalance = (balances[from] -= amount);
    const toBalance = (balances[to] += amount);
    rows.push({ version, fromAccount: from, toAccount: to, amount, reason, rule, fromBalance, toBalance });
  }
  return rows;
}
