import { Inject, Injectable } from '@nestjs/common';
import { nameKey, type Awaiting, type Origin, type Status } from '../../domain/index.js';
import { isGameId } from '../../log/game-id.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Database } from '../../database/database.js';
import { badCursor, pageOf, type Page } from '../../http/paging.js';
import { DATABASE } from '../../config/injection.js';
import type { ListingRow } from '../../projections/game-list.js';
import { plain } from '../../projections/projection.js';
import { searchWords } from '../../projections/search-words.js';

/** How many of the newest games a search reads before it turns to the index of words. */
const SEARCHED_IN_ORDER = 2000;

export interface GameSummary extends Omit<ListingRow, 'words' | 'players'> {
  id: string;
  /** `wealth` once the game is finished. */
  players: (ListingRow['players'][number] & { wealth: number | null })[];
  version: number;
  round: number;
  awaiting: Awaiting | null;
  updatedAt: string;
}

export interface GameFilter {
  status?: Status[];
  origin?: Origin['kind'] | 'none';
  q?: string;
  player?: string;
  from?: string;
  to?: string;
  after?: string;
}

interface Row extends Omit<GameSummary, 'players'> {
  players: ListingRow['players'];
  wealthBySeat: Record<number, number> | null;
  /** The last event, if the log ends in a fork or an import: those restart the clock. */
  continuation: { deadline: string | null } | null;
}

function cursorOf({ createdAt, id }: GameSummary): string {
  return `${Date.parse(createdAt)}_${id}`;
}

function olderThan(cursor: string): Prisma.Sql {
  const [, milliseconds, id = ''] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isGameId(id)) throw badCursor();
  return Prisma.sql`(created_at, game_id) < (${new Date(Number(milliseconds))}::timestamptz, ${id}::uuid)`;
}

/** The left side is the expression of `game_list_words_idx`. A word holds no quote or backslash. */
function hasWordsStarting(q: string): Prisma.Sql {
  const starts = searchWords(q).map((word) => `'${word}':*`);
  if (starts.length === 0) return Prisma.sql`false`;
  return Prisma.sql`array_to_tsvector(string_to_array(words, ' ')) @@ ${starts.join(' & ')}::tsquery`;
}

/** All but `q`. Only the filters that are given appear, so that each combination gets a plan on its own index. */
function filtered({ status, origin, player, from, to, after }: GameFilter): Prisma.Sql {
  const conditions = [
    Prisma.sql`access <> 'private'`,
    status && Prisma.sql`status IN (${Prisma.join([...new Set(status)].sort())})`,
    origin && (origin === 'none' ? Prisma.sql`origin IS NULL` : Prisma.sql`origin = ${origin}`),
    player && Prisma.sql`name_key = ${nameKey(player)}`,
    from && Prisma.sql`created_at >= ${from}::timestamptz`,
    to && Prisma.sql`created_at <= ${to}::timestamptz`,
    after && olderThan(after),
  ].filter((condition) => condition);
  const games = player ? 'game_players JOIN game_list USING (game_id, created_at)' : 'game_list';
  return Prisma.sql`SELECT game_list.* FROM ${Prisma.raw(games)} WHERE ${Prisma.join(conditions, ' AND ')}`;
}

function newest(games: Prisma.Sql, limit: number): Prisma.Sql {
  return Prisma.sql`SELECT * FROM (${games}) AS games ORDER BY created_at DESC, game_id DESC LIMIT ${limit}`;
}

/** That of the latest event to set it. The search goes back no further than the latest snapshot. */
const ROUND = Prisma.sql`coalesce(
  (SELECT coalesce(data->>'round', data->'restored'->>'round') FROM events
    WHERE game_id = page.game_id
      AND version > (SELECT coalesce(max(version), 0) FROM snapshots WHERE game_id = page.game_id)
      AND CASE WHEN type = 'command-undone' THEN data->'restored'->>'round' IS NOT NULL
        ELSE type IN ('turn-started', 'turn-missed') END
    ORDER BY version DESC LIMIT 1),
  (SELECT state->>'round' FROM snapshots WHERE game_id = page.game_id ORDER BY version DESC LIMIT 1),
  '0')::integer`;

/** What changes with each command is read from the end of the log, so that no command has to write it. */
function listingSql(page: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT game_id AS id, name, access, status, chance, edition, origin, source, players,
      created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt",
      latest.version, latest.at AS "updatedAt", ${ROUND} AS round,
      CASE WHEN status = 'playing' THEN
        (SELECT data->'awaiting' FROM events WHERE game_id = page.game_id AND type = 'command-completed'
          ORDER BY version DESC LIMIT 1) END AS awaiting,
      CASE WHEN latest.type IN ('game-forked', 'game-imported') THEN latest.data END AS continuation,
      CASE WHEN status = 'finished' THEN
        (SELECT json_object_agg(seat, wealth) FROM standings WHERE game_id = page.game_id) END AS "wealthBySeat"
    FROM (${page}) AS page,
      LATERAL (SELECT version, type, at, data FROM events WHERE game_id = page.game_id
        ORDER BY version DESC LIMIT 1) AS latest
    ORDER BY created_at DESC, game_id DESC`;
}

function summaryOf({ wealthBySeat, continuation, ...row }: Row): GameSummary {
  return {
    ...row,
    players: row.players.map((player) => ({ ...player, wealth: wealthBySeat?.[player.seat] ?? null })),
    awaiting: row.awaiting && continuation ? { ...row.awaiting, deadline: continuation.deadline } : row.awaiting,
  };
}

@Injectable()
export class GameList {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async find(filter: GameFilter, limit: number): Promise<Page<GameSummary>> {
    const games = filtered(filter);
    const rows = await (filter.q?.trim() ? this.search(games, filter.q, limit + 1) : this.read(games, limit + 1));
    return pageOf(plain<Row>(rows).map(summaryOf), limit, cursorOf);
  }

  /**
   * A common word fills its page from the newest games, and a rare one has few entries in the index. The planner cannot
   * tell them apart by a prefix, so we try both in turn.
   */
  private async search(games: Prisma.Sql, q: string, count: number): Promise<object[]> {
    const { prisma } = this.database;
    const matches = hasWordsStarting(q);
    const recent = Prisma.sql`SELECT * FROM (${newest(games, SEARCHED_IN_ORDER)}) AS recent WHERE ${matches}`;
    const rows = await this.read(recent, count);
    if (rows.length === count) return rows;
    const [, found] = await prisma.$transaction([
      // Off in our sessions, and the only way to read a GIN index.
      prisma.$executeRaw`SET LOCAL enable_bitmapscan = on`,
      // OFFSET keeps the planner from reading every game in order instead.
      this.read(Prisma.sql`${games} AND ${matches} OFFSET 0`, count),
    ]);
    return found;
  }

  private read(games: Prisma.Sql, count: number): Prisma.PrismaPromise<object[]> {
    return this.database.prisma.$queryRaw<object[]>(listingSql(newest(games, count)));
  }
}
