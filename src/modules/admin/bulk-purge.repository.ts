import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { Prisma } from '../../generated/prisma/client.js';

const SCANNED_AT_ONCE = 1000;

export interface PurgeFilter {
  endedBefore: string;
  botsOnly?: boolean;
}

export interface EndedGame {
  id: string;
  endedAt: Date;
  matches: boolean;
}

/** Of a row of `game_list` that has ended. A lobby that nobody joined is no game of bots. */
function mayGo({ botsOnly }: PurgeFilter): Prisma.Sql {
  const unrated = Prisma.sql`(SELECT rated FROM club_games WHERE club_games.game_id = game_list.game_id) IS NOT TRUE`;
  const ofBots = Prisma.sql`(SELECT bool_and(player ->> 'bot' IS NOT NULL) FROM json_array_elements(players) AS player) IS TRUE`;
  return botsOnly ? Prisma.sql`${unrated} AND ${ofBots}` : unrated;
}

@Injectable()
export class BulkPurgeRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The next games that ended in time, the oldest first. Those that do not match come too, so the work is bounded. */
  ended(filter: PurgeFilter, after?: EndedGame): Promise<EndedGame[]> {
    return this.database.prisma.$queryRaw`
      SELECT game_id AS id, ended_at AS "endedAt", ${mayGo(filter)} AS matches FROM game_list
      WHERE ended_at < ${filter.endedBefore}::timestamptz
        ${after ? Prisma.sql`AND (ended_at, game_id) > (${after.endedAt}::timestamptz, ${after.id}::uuid)` : Prisma.empty}
      ORDER BY ended_at, game_id LIMIT ${SCANNED_AT_ONCE}`;
  }

  /** A banker can undo a game's end. */
  async stillMatches(game: string, filter: PurgeFilter, prisma: Queryable = this.database.prisma): Promise<boolean> {
    const rows = await prisma.$queryRaw<unknown[]>`
      SELECT true AS found FROM game_list
      WHERE game_id = ${game}::uuid AND ended_at < ${filter.endedBefore}::timestamptz AND ${mayGo(filter)}`;
    return rows.length > 0;
  }
}
