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
  movedAt: string;
  round: number;
  aboutSquare: number | null;
  aboutShare: string | null;
  aboutBond: number | null;
  aboutCard: string | null;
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
    movedAt: 'timestamptz',
    round: 'integer',
    aboutSquare: 'integer',
    aboutShare: 'text',
    aboutBond: 'integer',
    aboutCard: 'text',
  },
  key: ['version'],
  appendOnly: true,
};

/** The transfers among the events that follow `before`. */
export function ledgerRows(before: GameState, events: readonly GameEvent[]): LedgerRow[] {
  const rows: LedgerRow[] = [];
  const balances = { ...before.balances };
  let { round } = before;
  for (const { type, version, at, data } of events) {
    if (type === 'turn-started' || type === 'turn-missed') round = data.round;
    if (type !== 'money-moved') continue;
    const { from, to, amount, reason, rule, square = null, share = null, bond = null, card = null } = data;
    const fromBalance = (balances[from] -= amount);
    const toBalance = (balances[to] += amount);
    // prettier-ignore
    rows.push({
      version, fromAccount: from, toAccount: to, amount, reason, rule, fromBalance, toBalance,
      movedAt: at, round, aboutSquare: square, aboutShare: share, aboutBond: bond, aboutCard: card,
    });
  }
  return rows;
}
