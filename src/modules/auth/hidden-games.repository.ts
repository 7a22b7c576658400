import { Inject, Injectable } from '@nestjs/common';
import { batcher } from '../../common/batcher.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Table } from '../../event-store/table.js';
import { Prisma } from '../../generated/prisma/client.js';

const CHECKS_AT_ONCE = 10_000;

/** A row commits with its note to the register. */
export const HIDDEN_GAMES: Table<object> = { name: 'hidden_games', columns: {}, key: [], appendOnly: true };

/** A condition on the game whose id is in the column. A subquery, so that no plan turns it into a join. */
export function isNotHidden(column: string): Prisma.Sql {
  return Prisma.sql`(SELECT true FROM hidden_games WHERE hidden_games.game_id = ${Prisma.raw(column)}) IS NULL`;
}

/** Whether a game is hidden is never cached, so it holds on every instance at once. */
@Injectable()
export class HiddenGamesRepository {
  /** All who ask in one turn of the event loop share a statement. */
  readonly has = batcher<string, boolean>(CHECKS_AT_ONCE, async (games) => {
    const hidden = await this.among([...new Set(games)]);
    return games.map((game) => hidden.has(game));
  });

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async among(games: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.prisma.$queryRaw<{ game: string }[]>`
      SELECT game_id AS game FROM hidden_games WHERE game_id = ANY (${games}::uuid[])`;
    return new Set(rows.map(({ game }) => game));
  }
}
