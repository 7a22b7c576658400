import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { writeInBulk, type Queryable } from '../../event-store/row-changes.js';
import type { Write } from '../../event-store/table.js';
import { LEDGER } from '../../projections/ledger.js';
import { RESTORED } from '../../projections/stale-projections.js';

const IDS_AT_ONCE = 500;
const AT_ONCE = 50;

export interface Stale {
  game: string;
  table: string;
  edition: string;
  /** How many events it takes. */
  events: number;
}

/** What rebuilding reads and writes beside the event store. */
@Injectable()
export class ProjectionsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  get embedded(): boolean {
    return this.database.embedded;
  }

  transaction(work: (transaction: Queryable) => Promise<void>): Promise<void> {
    return this.database.prisma.$transaction(work);
  }

  async *allGames(): AsyncGenerator<string> {
    for (let last: string | undefined; ;) {
      const games = await this.database.prisma.game.findMany({
        select: { id: true },
        where: { id: { gt: last } },
        orderBy: { id: 'asc' },
        take: IDS_AT_ONCE,
      });
      if (games.length === 0) return;
      for (const { id } of games) yield (last = id);
    }
  }

  countStale(): Promise<number> {
    return this.database.prisma.staleProjection.count();
  }

  async restored(after: string): Promise<string[]> {
    const batch = await this.database.prisma.staleProjection.findMany({
      where: { tableName: RESTORED, gameId: { gt: after } },
      orderBy: { gameId: 'asc' },
      take: AT_ONCE,
    });
    return batch.map(({ gameId }) => gameId);
  }

  stale(after: Stale): Promise<Stale[]> {
    return this.database.prisma.$queryRaw<Stale[]>`
      SELECT game_id AS game, table_name AS table,
        (SELECT data->>'edition' FROM events WHERE game_id = stale.game_id AND version = 1) AS edition,
        coalesce((SELECT version FROM games WHERE id = stale.game_id AND table_name = ${LEDGER.name}), 0) AS events
      FROM stale_projections AS stale WHERE (game_id, table_name) > (${after.game}::uuid, ${after.table})
        AND table_name <> ${RESTORED}
      ORDER BY game_id, table_name LIMIT ${AT_ONCE}`;
  }

  /** Locks the game and gives its version, if the projection is still stale. */
  async lockStale(transaction: Queryable, { game, table }: Stale): Promise<number | undefined> {
    const [head] = await transaction.$queryRaw<{ version: number }[]>`
      SELECT version FROM games JOIN stale_projections ON game_id = id
      WHERE id = ${game}::uuid AND table_name = ${table} FOR UPDATE`;
    return head?.version;
  }

  async replace(transaction: Queryable, { game, table }: Stale, write: Write): Promise<void> {
    await transaction.$executeRawUnsafe(
      `WITH done AS (DELETE FROM stale_projections WHERE game_id = $1::uuid AND table_name = $2)
       DELETE FROM ${write.table.name} WHERE game_id = $1::uuid`,
      game,
      table,
    );
    await writeInBulk(transaction, game, [write]);
  }

  /** Takes the game off the list of stale projections, and tells whether a restore had put it there. */
  async unlist(prisma: Queryable, game: string): Promise<boolean> {
    const listed = await prisma.$queryRaw<{ name: string }[]>`
    DELETE FROM stale_projections WHERE game_id = ${game}::uuid RETURNING table_name AS name`;
    return listed.some(({ name }) => name === RESTORED);
  }
}
