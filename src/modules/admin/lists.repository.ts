import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { ListingRow } from '../../projections/game-list.js';
import { plain } from '../../projections/projection.js';
import type { Club } from '../auth/club.js';
import { isNotHidden } from '../auth/hidden-games.repository.js';
import { newest, olderThan } from '../queries/game-list.sql.js';

/** How many rows one statement reads. */
export const LISTED_AT_ONCE = 250;

export interface Stretch {
  from?: string;
  to?: string;
  after?: string;
}

export interface GameNamesRow extends Pick<
  ListingRow,
  'name' | 'access' | 'status' | 'players' | 'terms' | 'createdAt'
> {
  id: string;
  hidden: boolean;
  memberTerms: string | null;
}

function within({ from, to, after }: Stretch): Prisma.Sql {
  const conditions = [
    Prisma.sql`true`,
    from && Prisma.sql`created_at >= ${from}::timestamptz`,
    to && Prisma.sql`created_at <= ${to}::timestamptz`,
    after && olderThan(after),
  ].filter((condition) => condition);
  return Prisma.join(conditions, ' AND ');
}

/** Reads all games and clubs, the newest first, a stretch at a time. No index holds the names in what is private. */
@Injectable()
export class ListsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async games(stretch: Stretch, onlyHidden: boolean): Promise<GameNamesRow[]> {
    const part = (games: Prisma.Sql): Prisma.Sql =>
      newest(Prisma.sql`SELECT * FROM (${games}) AS games WHERE ${within(stretch)}`, LISTED_AT_ONCE);
    const page = onlyHidden
      ? part(Prisma.sql`SELECT one.* FROM hidden_games,
          LATERAL (SELECT * FROM game_list WHERE game_id = hidden_games.game_id LIMIT 1) AS one`)
      : Prisma.sql`(${part(Prisma.sql`SELECT * FROM game_list WHERE access <> 'private'`)})
          UNION ALL (${part(Prisma.sql`SELECT * FROM game_list WHERE access = 'private'`)})`;
    return plain(
      await this.database.prisma.$queryRaw`
        SELECT game_id AS id, name, access, status, players, terms, created_at AS "createdAt",
          NOT ${isNotHidden('page.game_id')} AS hidden, (
            SELECT string_agg((SELECT terms FROM club_members WHERE id = holder), ' ')
            FROM club_lists WHERE game_id = page.game_id AND seat IS NOT NULL
          ) AS "memberTerms"
        FROM (${newest(page, LISTED_AT_ONCE)}) AS page ORDER BY created_at DESC, game_id DESC`,
    );
  }

  /** `hasMember` tells whether some member's name has all the words. A word holds none of LIKE's special characters. */
  async clubs(stretch: Stretch, words: readonly string[]): Promise<(Club & { hasMember: boolean })[]> {
    // The cursor and the order are the game list's, which know the id as `game_id`.
    const clubs = Prisma.sql`SELECT * FROM (SELECT *, id AS game_id FROM clubs) AS clubs WHERE ${within(stretch)}`;
    return plain(
      await this.database.prisma.$queryRaw`
        SELECT id, name, access, members, created_at AS "createdAt", (
          SELECT true FROM club_members WHERE club_id = page.id AND name IS NOT NULL
            AND ' ' || terms LIKE ALL (${words.map((word) => `% ${word}%`)}::text[]) LIMIT 1
        ) IS NOT NULL AS "hasMember"
        FROM (${newest(clubs, LISTED_AT_ONCE)}) AS page ORDER BY created_at DESC, id DESC`,
    );
  }
}
