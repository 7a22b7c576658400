import type { PrismaClient } from '../generated/prisma/client.js';
import { changeSql, rowChanges, type Queryable, type RowChange, type StatementLimits } from './row-changes.js';
import type { TableRef, Write } from './table.js';

/** Each part is a statement of its own, and the embedded database serves nobody else meanwhile. */
const PER_PART: StatementLimits = { rows: 400, characters: 200_000 };
const VERSIONS_REMOVED_AT_ONCE = 1000;
/** In `parts`: the partial log is being removed, and can no longer become a game. */
const DISCARDED = -1;
const ABANDONED_AFTER = '10 minutes';

/** A failover or a sweep has taken parts of a partial log away. Nothing of it has become a game. */
export class PartialLogLost extends Error {
  override readonly name = 'PartialLogLost';
}

/**
 * A long log is written in many short statements, so that it holds nobody up. It is no game until it has a head, which
 * comes last. Its row in `drafts` counts the parts, so a head is never put on a log with a hole in it.
 */
export class PartialLogs {
  constructor(private readonly prisma: PrismaClient) {}

  /** Gives the number of parts, or null if there is such a game already. */
  async write(game: string, history: readonly Write[], signal?: AbortSignal): Promise<number | null> {
    // One statement, stamped by the database's clock: a model can say neither.
    const begun = await this.prisma.$executeRaw`
      INSERT INTO drafts (game_id, parts)
      SELECT ${game}::uuid, 0 WHERE NOT EXISTS (SELECT FROM games WHERE id = ${game}::uuid)`;
    if (begun === 0) return null;
    let parts = 0;
    for (const part of rowChanges(game, history, PER_PART)) {
      signal?.throwIfAborted();
      await this.writePart(game, part, parts++);
    }
    return parts;
  }

  /** For the transaction that writes the head. */
  async finish(transaction: Queryable, game: string, parts: number): Promise<void> {
    const { count } = await transaction.draft.deleteMany({ where: { gameId: game, parts } });
    if (count === 0) throw new PartialLogLost();
  }

  /** For the transaction that takes a log's head away. If `discard` does not follow, the next sweep does it. */
  async abandon(transaction: Queryable, game: string): Promise<void> {
    await transaction.draft.createMany({ data: { gameId: game, parts: DISCARDED, touchedAt: new Date(0) } });
  }

  /** Does nothing if the partial log has become a game, as it may have though its writer was told of a failure. */
  async discard(game: string, tables: readonly TableRef[]): Promise<void> {
    const { count } = await this.prisma.draft.updateMany({ where: { gameId: game }, data: { parts: DISCARDED } });
    if (count === 0) return;
    for (const { name } of tables) while (await this.removeSome(game, name));
    await this.prisma.draft.deleteMany({ where: { gameId: game } });
  }

  /** Discards the partial logs whose writers have died. */
  async sweep(tables: readonly TableRef[]): Promise<void> {
    // By the database's clock, which stamped them, and which a model cannot ask.
    const abandoned = await this.prisma.$queryRaw<{ game: string }[]>`
      SELECT game_id AS game FROM drafts WHERE touched_at < now() - ${ABANDONED_AFTER}::text::interval`;
    for (const { game } of abandoned) await this.discard(game, tables);
  }

  private async writePart(game: string, part: RowChange, earlier: number): Promise<void> {
    const counted = await this.prisma.$queryRawUnsafe<unknown[]>(
      `WITH counted AS (
         UPDATE drafts SET parts = parts + 1, touched_at = now() WHERE game_id = $2::uuid AND parts = $3
         RETURNING game_id
       ), part AS (${changeSql(part, '$1', 'ARRAY(SELECT game_id FROM counted)')})
       SELECT game_id FROM counted`,
      `[${part.rows}]`,
      game,
      earlier,
    );
    if (counted.length === 0) throw new PartialLogLost();
  }

  private removeSome(game: string, table: string): Promise<boolean> {
    return this.prisma.$transaction(async (transaction) => {
      await allowDeletion(transaction, game);
      const removed = await transaction.$executeRawUnsafe(
        `DELETE FROM ${table} WHERE game_id = $1::uuid
         AND version < (SELECT min(version) FROM ${table} WHERE game_id = $1::uuid) + ${VERSIONS_REMOVED_AT_ONCE}`,
        game,
      );
      return removed > 0;
    });
  }
}

/** Lets this transaction past the trigger that guards the game's events. */
async function allowDeletion(transaction: Queryable, game: string): Promise<void> {
  await transaction.$executeRaw`SELECT set_config('finans.purging', ${game}::uuid::text, true)`;
}
