// The game list's own indexes hold pseudonyms, so a search finds a club's games by its members' names in these.
import { nameKey } from '../../domain/index.js';
import { Prisma } from '../../generated/prisma/client.js';
import { searchWords } from '../../projections/search-words.js';

export interface NameFilter {
  q?: string;
  player?: string;
}

/** The left side is the expression of `game_list_words_idx`. A word holds no quote or backslash. */
export function hasWordsStarting(starts: readonly string[]): Prisma.Sql {
  if (starts.length === 0) return Prisma.sql`false`;
  const query = starts.map((word) => `'${word}':*`).join(' & ');
  return Prisma.sql`array_to_tsvector(string_to_array(words, ' ')) @@ ${query}::tsquery`;
}

function wordStarts(start: string): Prisma.Sql {
  return Prisma.sql`word >= ${start} AND word < ${`${start}\u{10FFFF}`}`;
}

/** A query for the ids of the members who have the name, or one of the words. Null if neither is asked for. */
export function membersMatching({ q = '', player }: NameFilter): Prisma.Sql | null {
  const queries = [
    ...(player ? [Prisma.sql`SELECT id FROM club_members WHERE name_key = ${nameKey(player)}`] : []),
    ...searchWords(q).map((start) => Prisma.sql`SELECT member_id FROM club_member_words WHERE ${wordStarts(start)}`),
  ];
  return queries.length > 0 ? Prisma.join(queries, ' UNION ALL ') : null;
}

/** Whether the row `listed` of the game list fits, when its members go by their names. */
export function matchesAsShown({ q, player }: NameFilter): Prisma.Sql {
  const hasPlayer = (key: string): Prisma.Sql => Prisma.sql`coalesce(
    (SELECT true FROM game_players WHERE game_id = listed.game_id AND name_key = ${key} LIMIT 1),
    (SELECT true FROM club_lists WHERE game_id = listed.game_id
      AND (SELECT name_key FROM club_members WHERE id = holder) = ${key} LIMIT 1))`;
  const hasWord = (start: string): Prisma.Sql => Prisma.sql`(${hasWordsStarting([start])} OR
    (SELECT true FROM club_lists WHERE game_id = listed.game_id
      AND (SELECT true FROM club_member_words WHERE member_id = holder AND ${wordStarts(start)} LIMIT 1) LIMIT 1))`;
  const starts = searchWords(q ?? '');
  const conditions = [
    ...(player ? [hasPlayer(nameKey(player))] : []),
    ...(q?.trim() && starts.length === 0 ? [hasWordsStarting(starts)] : starts.map(hasWord)),
  ];
  return Prisma.join(conditions, ' AND ');
}
