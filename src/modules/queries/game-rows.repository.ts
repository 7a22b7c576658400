import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { ACCOUNTS, holderOfAccount, type Account, type Grounds } from '../../domain/index.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { LedgerRow } from '../../projections/ledger.js';
import { plain, type Projection } from '../../projections/projection.js';
import type { LedgerQuery } from './dto/ledger.dto.js';

/** A version is an `integer` in the database. */
const LAST_VERSION = 2 ** 31 - 1;

export interface LedgerEntry extends Grounds {
  version: number;
  at: string;
  round: number;
  from: Account;
  to: Account;
  amount: number;
  /** Only with `?account=`. */
  balance?: number;
}

function touching(accounts: Account[]): Prisma.LedgerEntryWhereInput {
  return { OR: [{ fromAccount: { in: accounts } }, { toAccount: { in: accounts } }] };
}

/** Reads one game's rows in the projections. */
@Injectable()
export class GameRowsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  holdings<Row extends object>(projection: Projection<Row>, gameId: string): Promise<Row[]> {
    return projection.stored(this.database.prisma, gameId);
  }

  async ledger(gameId: string, query: LedgerQuery, take: number): Promise<LedgerEntry[]> {
    const { account, holder, reason, after = 0, fromVersion = 0, toVersion = LAST_VERSION } = query;
    const rows = await this.database.prisma.ledgerEntry.findMany({
      where: {
        gameId,
        version: {
          gt: Math.min(Math.max(after, fromVersion - 1), LAST_VERSION),
          lte: Math.min(toVersion, LAST_VERSION),
        },
        reason: reason && { in: [...new Set(reason)] },
        AND: [
          account ? touching([account]) : {},
          holder ? touching(ACCOUNTS.filter((one) => holderOfAccount(one) === holder)) : {},
        ],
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
      at: row.movedAt,
      round: row.round,
      square: row.aboutSquare ?? undefined,
      share: row.aboutShare ?? undefined,
      bond: row.aboutBond ?? undefined,
      card: row.aboutCard ?? undefined,
    }));
  }
}
