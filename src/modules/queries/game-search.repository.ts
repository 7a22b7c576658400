import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { nameKey } from '../../domain/index.js';
import { Prisma } from '../../generated/prisma/client.js';
import { keyOfName, keysOfWord, searchWords } from '../../projections/search-words.js';
import { filtered, newest, type GameFilter } from './game-list.sql.js';

/** How many games one statement reads in order. */
const SCANNED_AT_ONCE = 1000;
/** An index that offers more games or members than this is not followed. */
const MAX_CANDIDATES = 5000;
/** So many of the longest words are looked up in one statement, before each word is tried alone. */
const WORDS_TOGETHER = 3;

/** Every game that matches is among `games`, or has one of `members` in it. */
interface Lookup {
  games: Prisma.Sql;
  members: Prisma.Sql;
}

export interface Scanned {
  found: string[];
  /** Where the next part begins, if there is one. */
  after?: string;
}

function membersWith(keys: readonly number[]): Prisma.Sql {
  return Prisma.sql`SELECT id FROM club_members WHERE search_keys @> ${keys}::integer[]`;
}

function byPlayer(name: string): Lookup {
  const games = Prisma.sql`SELECT game_id FROM game_players WHERE name_key = ${nameKey(name)}`;
  return { games, members: membersWith([keyOfName(name)]) };
}

/** The left side of `@@` is the expression of `game_list_terms_idx`. A word holds no quote or backslash. */
function byWords(words: readonly string[]): Lookup {
  const query = words.map((word) => `'${word}':*`).join(' & ');
  const members = words.map((word) => membersWith(keysOfWord(word)));
  return {
    games: Prisma.sql`
      SELECT game_id FROM game_list WHERE array_to_tsvector(string_to_array(terms, ' ')) @@ ${query}::tsquery`,
    members: Prisma.join(members, ' UNION ALL '),
  };
}

function lookupsFor({ q = '', player }: GameFilter): Lookup[] {
  const words = searchWords(q).sort((a, b) => b.length - a.length);
  return [
    ...(player ? [byPlayer(player)] : []),
    ...(words.length > 1 ? [byWords(words.slice(0, WORDS_TOGETHER))] : []),
    ...words.map((word) => byWords([word])),
  ];
}

/** Of a row of `club_lists` whose game is public. A seat in a lobby does not make a member findable. */
const IS_SHOWN = Prisma.sql`(status IN ('playing', 'finished') OR has_played_in_public(holder))`;

/** Whether the row `listed` of the game list matches. The row holds pseudonyms, so its members' names are read too. */
function matches({ q = '', player }: GameFilter): Prisma.Sql {
  const hasPlayer = (key: string): Prisma.Sql => Prisma.sql`coalesce(
    (SELECT true FROM game_players WHERE game_id = listed.game_id AND name_key = ${key} LIMIT 1),
    (SELECT true FROM club_lists WHERE game_id = listed.game_id
      AND (SELECT name_key FROM club_members WHERE id = holder) = ${key} AND ${IS_SHOWN} LIMIT 1))`;
  // A word holds none of LIKE's special characters.
  const hasWords = Prisma.sql`concat(' ', listed.terms, ' ', (
    SELECT string_agg((SELECT terms FROM club_members WHERE id = holder), ' ')
    FROM club_lists WHERE game_id = listed.game_id AND seat IS NOT NULL AND ${IS_SHOWN}
  )) LIKE ALL (${searchWords(q).map((word) => `% ${word}%`)}::text[])`;
  return Prisma.join([...(player ? [hasPlayer(nameKey(player))] : []), ...(q.trim() ? [hasWords] : [])], ' AND ');
}

@Injectable()
export class GameSearchRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The lookups in the indexes, in the order to try them. Each gives game ids, or null if there are too many. */
  lookups(filter: GameFilter): (() => Promise<string[] | null>)[] {
    return lookupsFor(filter).map((lookup) => () => this.candidates(lookup));
  }

  async scan(filter: GameFilter, count: number): Promise<Scanned> {
    const games = filtered(filter);
    const [last] = await this.database.prisma.$queryRaw<{ created_at: Date; game_id: string }[]>`
      SELECT created_at, game_id FROM (${newest(games, SCANNED_AT_ONCE)}) AS part
      ORDER BY created_at DESC, game_id DESC OFFSET ${SCANNED_AT_ONCE - 1}`;
    if (!last) return { found: await this.matching(games, filter, count) };
    const { created_at: time, game_id: id } = last;
    const part = Prisma.sql`${games} AND (created_at, game_id) >= (${time}::timestamptz, ${id}::uuid)`;
    return { found: await this.matching(part, filter, count), after: `${time.getTime()}_${id}` };
  }

  /** Null if there are too many. The lookups are materialised, so that no LIMIT tempts the planner off their indexes. */
  private async candidates({ games, members }: Lookup): Promise<string[] | null> {
    const { prisma } = this.database;
    const most = MAX_CANDIDATES + 1;
    const [, [{ own, people, theirs }]] = await prisma.$transaction([
      // Off in our sessions, and the only way to read a GIN index.
      prisma.$executeRaw`SET LOCAL enable_bitmapscan = on`,
      prisma.$queryRaw<[{ own: string[]; people: number; theirs: string[] }]>`
        WITH games AS MATERIALIZED (${games}), members AS MATERIALIZED (${members}),
          few AS (SELECT id FROM members LIMIT ${most})
        SELECT ARRAY(SELECT game_id::text FROM games LIMIT ${most}) AS own, (SELECT count(*)::integer FROM few) AS people,
          ARRAY(
            SELECT game_id::text FROM few, LATERAL (SELECT game_id FROM club_lists WHERE holder = few.id OFFSET 0) AS played
            LIMIT ${most}
          ) AS theirs`,
    ]);
    return Math.max(own.length + theirs.length, people) < most ? [...new Set([...own, ...theirs])] : null;
  }

  among(ids: readonly string[], filter: GameFilter, count: number): Promise<string[]> {
    const games = Prisma.sql`
      SELECT one.* FROM unnest(${ids}::uuid[]) AS id, LATERAL (${filtered(filter)} AND game_id = id LIMIT 1) AS one`;
    return this.matching(games, filter, count);
  }

  /** The games are put in order first, so that the checking stops at a full page. */
  private async matching(games: Prisma.Sql, filter: GameFilter, count: number): Promise<string[]> {
    const matching = Prisma.sql`
      SELECT game_id, created_at FROM (${games} ORDER BY created_at DESC, game_id DESC OFFSET 0) AS listed
      WHERE ${matches(filter)}`;
    const rows = await this.database.prisma.$queryRaw<{ game_id: string }[]>(newest(matching, count));
    return rows.map(({ game_id: id }) => id);
  }
}
