import { ACCOUNTS, REASONS, type Account, type Reason, type RuleId } from '../../domain/index.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { anyOf, Field, oneOf, queryNumber } from '../../http/fields.js';
import { LogPageQuery } from '../../http/paging.js';
import type { LedgerRow } from '../../projections/ledger.js';
import { plain } from '../../projections/projection.js';

/** A version is an `integer` in the database. */
const LAST_VERSION = 2 ** 31 - 1;

export class LedgerQuery extends LogPageQuery {
  @Field(oneOf(ACCOUNTS), {
    optional: true,
    description: 'Only transfers to or from this account, with its `balance` after each.',
  })
  account?: Account;

  @Field(anyOf(REASONS), { optional: true, description: 'Only transfers with one of these reasons.' })
  reason?: Reason[];

  @Field(queryNumber(0), { optional: true, description: 'Only transfers from this version on.' })
  fromVersion?: number;

  @Field(queryNumber(0), { optional: true, description: 'Only transfers up to this version.' })
  toVersion?: number;

  @Field(oneOf(['json', 'csv']), {
    optional: true,
    description:
      '`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for: all of the ledger unless `limit` is given.',
  })
  format?: 'json' | 'csv';
}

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
