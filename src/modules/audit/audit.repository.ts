import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { PROJECTIONS } from '../../projections/project.js';
import { plain } from '../../projections/projection.js';
import { SNAPSHOT_FORMAT } from '../../projections/snapshots.js';
import type { Fields } from '../../verify/checks/check.js';
import { gameNotFound } from '../auth/problems.js';

export type Versioned = { version: number };

/** The version of a ledger row or a snapshot that lies outside the log. */
async function strayVersion(prisma: Queryable, game: string, version: number): Promise<number | null> {
  const [{ stray }] = await prisma.$queryRaw<[{ stray: number | null }]>`
    SELECT least(
      (SELECT min(version) FROM ledger WHERE game_id = ${game}::uuid AND version NOT BETWEEN 1 AND ${version}),
      (SELECT min(version) FROM snapshots WHERE game_id = ${game}::uuid AND version NOT BETWEEN 1 AND ${version})
    ) AS stray`;
  return stray;
}

/** Reads a game's derived tables as they are stored. */
@Injectable()
export class AuditRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  present(game: string): Promise<{ version: number; tables: Fields[][]; stray: number | null }> {
    return this.database.prisma.$transaction(
      async (transaction) => {
        const head = await transaction.game.findUnique({ where: { id: game } });
        if (!head) throw gameNotFound();
        const tables: Fields[][] = [];
        for (const { stored } of PROJECTIONS) tables.push(await stored(transaction, game));
        const stray = await strayVersion(transaction, game, head.version);
        return { version: head.version, tables, stray };
      },
      { isolationLevel: 'RepeatableRead' },
    );
  }

  async history(gameId: string, after: number, upTo: number): Promise<{ ledger: Versioned[]; snapshots: Versioned[] }> {
    const where = { gameId, version: { gt: after, lte: upTo } };
    const omit = { gameId: true } as const;
    const ledger = await this.database.prisma.ledgerEntry.findMany({ where, omit });
    // A snapshot that is missing, or of an old format, changes no answer.
    const snapshots = await this.database.prisma.snapshot.findMany({
      where: { ...where, format: SNAPSHOT_FORMAT },
      omit,
    });
    return { ledger: plain(ledger), snapshots: plain(snapshots) };
  }
}
