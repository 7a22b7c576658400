import type { Account, Reason, RuleId } from '../../domain/index.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { LedgerRow } from '../../projections/ledger.js';
import { plain } from '../../projections/projection.js';
import type { LedgerQuery } from './dto/ledger.dto.js';

/** A version is an `integer` in the database. */
const LAST_VERSION = 2 ** 31 - 1;

export interface LedgerEntry {
  version: number;
  from: Account;
  to: Account;
  amount: number;
  reason: Reason;
  rule: RuleId;
  /** Only with `?account=`. */
  balance?: number;
}

export async function readLedger(
  prisma: Queryable,
  gameId: string,
  query: LedgerQuery,
  take: number,
): Promise<LedgerEntry[]> {
  const { account, reason, after = 0, fromVersion = 0, toVersion = LAST_VERSION } = query;
  const rows = await prisma.ledgerEntry.findMany({
    where: {
      gameId,
      version: { gt: Math.min(Math.max(after, fromVersion - 1), LAST_VERSION), lte: Math.min(toVersion, LAST_VERSION) },
      reason: reason && { in: [...new Set(reason)] },
      OR: account && [{ fromAccount: account }, { toAccount: account }],
    },
    orderBy: { version: 'asc' },
    take,
  });
  return plain<LedgerRow>(rows).map((row) => ({
    version: row.version,
    from: row.fromAccount,
    to: row.toAccount,
    amount: row.amount,
    reason: row.reason,
    rule: row.rule,
    balance: account && (row.fromAccount === account ? row.fromBalance : row.toBalance),
  }));
}
