import { Inject, Injectable } from '@nestjs/common';
import { nameKey, type Awaiting, type Origin, type Status } from '../../domain/index.js';
import { isUuid } from '../../log/uuid.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Database } from '../../database/database.js';
import { badCursor, pageOf, type Page } from '../../http/paging.js';
import { DATABASE } from '../../config/injection.js';
import { clubFrom, clubSql, type StoredClub } from '../../projections/game-club.js';
import type { ListingRow } from '../../projections/game-list.js';
import { plain } from '../../projections/projection.js';
import { searchWords } from '../../projections/search-words.js';
import { withName } from '../games/shown-names.js';
import { hasWordsStarting, matchesAsShown, membersMatching, type NameFilter } from './member-search.js';

/** How many of the newest games a search reads before it turns to the index of words. */
const SEARCHED_IN_ORDER = 2000;

export interface GameSummary extends Omit<ListingRow, 'words' | 'players'> {
  id: string;
  /** `wealth` once the game is finished. */
  players: (ListingRow['players'][number] & { member: string | null; wealth: number | null })[];
  club: string | null;
  season: string | null;
  version: number;
  round: number;
  awaiting: Awaiting | null;
  updatedAt: string;
}

export interface GameFilter extends NameFilter {
  status?: Status[];
  origin?: Origin['kind'] | 'none';
  from?: string;
  to?: string;
  after?: string;
}

interface Row extends Omit<GameSummary, 'players' | 'club' | 'season'> {
  club: StoredClub | null;
  players: ListingRow['players'];
  wealthBySeat: Record<number, number> | null;
  /** The last event, if the log ends in a fork or an import: those restart the clock. */
  continuation: { deadline: string | null } | null;
}

function cursorOf({ createdAt, id }: GameSummary): string {
  return `${Date.parse(createdAt)}_${id}`;
}

function newestFirst(a: Row, b: Row): number {
  return a.createdAt + a.id < b.createdAt + b.id ? 1 : -1;
}

export function olderThan(cursor: string): Prisma.Sql {
  const [, milliseconds, id = ''] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isUuid(id)) throw badCursor();
  return Prisma.sql`(created_at, game_id) < (${new Date(Number(milliseconds))}::timestamptz, ${id}::uuid)`;
}

export function hasStatus(statuses: readonly Status[]): Prisma.Sql {
  return Prisma.sql`status IN (${Prisma.join([...new Set(statuses)].sort())})`;
}

/** All but `q`. Only the filters that are given appear, so that each combination gets a plan on its own index. */
function filtered({ status, origin, player, from, to, after }: GameFilter): Prisma.Sql {
  const conditions = [
    Prisma.sql`access <> 'private'`,
    status && hasStatus(status),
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

/** The open question of the game in the named table, as JSON. */
export function awaitingIn(table: string): Prisma.Sql {
  return Prisma.sql`(SELECT data->'awaiting' FROM events
    WHERE game_id = ${Prisma.raw(table)}.game_id AND type = 'command-completed' ORDER BY version DESC LIMIT 1)`;
}

/** What changes with each command is read from the end of the log, so that no command has to write it. */
function listingSql(page: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT game_id AS id, name, access, status, chance, edition, origin, source, players,
      created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt",
      ${Prisma.raw(clubSql('page.game_id'))} AS club,
      latest.version, latest.at AS "updatedAt", ${ROUND} AS round,
      CASE WHEN status = 'playing' THEN ${awaitingIn('page')} END AS awaiting,
      CASE WHEN latest.type IN ('game-forked', 'game-imported') THEN latest.data END AS continuation,
      CASE WHEN status = 'finished' THEN
        (SELECT json_object_agg(seat, wealth) FROM standings WHERE game_id = page.game_id) END AS "wealthBySeat"
    FROM (${page}) AS page,
      LATERAL (SELECT version, type, at, data FROM events WHERE game_id = page.game_id
        ORDER BY version DESC LIMIT 1) AS latest
    ORDER BY created_at DESC, game_id DESC`;
}

function summaryOf({ wealthBySeat, continuation, ...row }: Row): GameSummary {
  const club = clubFrom(row.club);
  return {
    ...row,
    club: club?.id ?? null,
    season: club?.season ?? null,
    players: row.players.map((player) => ({
      ...withName(club, player),
      member: club?.members.get(player.name)?.id ?? null,
      wealth: wealthBySeat?.[player.seat] ?? null,
    })),
    awaiting: row.awaiting && continuation ? { ...row.awaiting, deadline: continuation.deadline } : row.awaiting,
  };
}

@Injectable()
export class GameList {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async find(filter: GameFilter, limit: number): Promise<Page<GameSummary>> {
    const games = filtered(filter);
    const rows = await (filter.q?.trim() ? this.search(games, filter.q, limit + 1) : this.read(games, limit + 1));
    const found = plain<Row>([...rows, ...(await this.searchMembers(filter, limit + 1))]);
    const eachOnce = [...new Map(found.map((row) => [row.id, row])).values()];
    return pageOf(eachOnce.sort(newestFirst).map(summaryOf), limit, cursorOf);
  }

  /** A page of the games that a query for `game_id` and `created_at` finds, private ones too. */
  async among(games: Prisma.Sql, limit: number): Promise<Page<GameSummary>> {
    const page = Prisma.sql`
      SELECT listed.* FROM (${newest(games, limit + 1)}) AS found,
        LATERAL (SELECT * FROM game_list WHERE game_id = found.game_id LIMIT 1) AS listed`;
    const rows = await this.database.prisma.$queryRaw<object[]>(listingSql(page));
    return pageOf(plain<Row>(rows).map(summaryOf), limit, cursorOf);
  }

  /**
   * A common word fills its page from the newest games, and a rare one has few entries in the index. The planner cannot
   * tell them apart by a prefix, so we try both in turn.
   */
  private async search(games: Prisma.Sql, q: string, count: number): Promise<object[]> {
    const { prisma } = this.database;
    const matches = hasWordsStarting(searchWords(q));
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

  /** The games that fit thanks to a member's name, and perhaps others that fit. It goes about it as `search` does. */
  private async searchMembers(filter: GameFilter, count: number): Promise<object[]> {
    const members = membersMatching(filter);
    if (!members || (await this.database.prisma.$queryRaw<unknown[]>`${members} LIMIT 1`).length === 0) return [];
    const games = filtered({ ...filter, player: undefined });
    const matching = (among: Prisma.Sql): Promise<object[]> =>
      this.read(Prisma.sql`SELECT * FROM (${among}) AS listed WHERE ${matchesAsShown(filter)}`, count);
    const rows = await matching(newest(games, SEARCHED_IN_ORDER));
    if (rows.length === count) return rows;
    return matching(Prisma.sql`
      SELECT one.* FROM (SELECT DISTINCT game_id AS id FROM club_lists WHERE holder = ANY (ARRAY(${members}))) AS theirs,
        LATERAL (${games} AND game_id = theirs.id LIMIT 1) AS one`);
  }

  private read(games: Prisma.Sql, count: number): Prisma.PrismaPromise<object[]> {
    return this.database.prisma.$queryRaw<object[]>(listingSql(newest(games, count)));
  }
}
