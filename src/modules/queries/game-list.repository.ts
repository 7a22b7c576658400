import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Awaiting } from '../../domain/index.js';
import { Prisma } from '../../generated/prisma/client.js';
import { pageOf, type Page } from '../../http/paging.js';
import { clubFrom, type StoredClub } from '../../projections/game-club.js';
import type { ListingRow } from '../../projections/game-list.js';
import { plain } from '../../projections/projection.js';
import { isNotHidden } from '../auth/hidden-games.repository.js';
import { withName } from '../games/shown-names.js';
import { filtered, hasStatus, newest, olderThan, type GameFilter } from './game-list.sql.js';

export interface GameSummary extends Omit<ListingRow, 'words' | 'terms' | 'players'> {
  id: string;
  /** `wealth` once the game is finished. */
  players: (ListingRow['players'][number] & { member: string | null; wealth: number | null })[];
  club: string | null;
  season: string | null;
  rated: boolean;
  struck: boolean;
  version: number;
  round: number;
  awaiting: Awaiting | null;
  updatedAt: string;
}

interface Row extends Omit<GameSummary, 'players' | 'club' | 'season' | 'rated' | 'struck'> {
  club: StoredClub | null;
  endsPage: boolean;
  players: ListingRow['players'];
  wealthBySeat: Record<number, number> | null;
  /** The last event, if the log ends in a fork or an import: those restart the clock. */
  continuation: { deadline: string | null } | null;
}

function cursorOf({ createdAt, id }: GameSummary): string {
  return `${Date.parse(createdAt)}_${id}`;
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
function awaitingIn(table: string): Prisma.Sql {
  return Prisma.sql`(SELECT data->'awaiting' FROM events
    WHERE game_id = ${Prisma.raw(table)}.game_id AND type = 'command-completed' ORDER BY version DESC LIMIT 1)`;
}

/** A row is read from events of its log, so a page ends once the widest of those could add up to this. */
const PAGE_BYTES = 16 * 1024 * 1024;

function withinBytes(page: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT * FROM (
      SELECT page.*, widest, sum(widest) OVER (ORDER BY created_at DESC, game_id DESC) AS bytes
      FROM (${page}) AS page, LATERAL (SELECT widest FROM games WHERE id = page.game_id LIMIT 1) AS head
    ) AS sized WHERE bytes - widest <= ${PAGE_BYTES}`;
}

/** What changes with each command is read from the end of the log, so that no command has to write it. */
function listingSql(page: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT game_id AS id, name, access, status, chance, edition, origin, source, seats, players,
      created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt",
      game_club(page.game_id) AS club,
      bytes > ${PAGE_BYTES} AS "endsPage", latest.version, latest.at AS "updatedAt", ${ROUND} AS round,
      CASE WHEN status = 'playing' THEN ${awaitingIn('page')} END AS awaiting,
      CASE WHEN latest.type IN ('game-forked', 'game-imported') THEN latest.data END AS continuation,
      CASE WHEN status = 'finished' THEN
        (SELECT json_object_agg(seat, wealth) FROM standings WHERE game_id = page.game_id) END AS "wealthBySeat"
    FROM (${withinBytes(page)}) AS page,
      LATERAL (SELECT version, type, at, data FROM events WHERE game_id = page.game_id
        ORDER BY version DESC LIMIT 1) AS latest
    ORDER BY created_at DESC, game_id DESC`;
}

function summaryOf({ wealthBySeat, continuation, endsPage: _, ...row }: Row): GameSummary {
  const club = clubFrom(row.club);
  return {
    ...row,
    club: club?.id ?? null,
    season: club?.season ?? null,
    rated: club?.rated ?? false,
    struck: club?.struck ?? false,
    players: row.players.map((player) => ({
      ...withName(club, player),
      member: club?.members.get(player.name)?.id ?? null,
      wealth: wealthBySeat?.[player.seat] ?? null,
    })),
    awaiting: row.awaiting && continuation ? { ...row.awaiting, deadline: continuation.deadline } : row.awaiting,
  };
}

const IS_AWAITED = Prisma.sql`status = 'playing' AND (${awaitingIn('club_lists')}->>'seat')::integer = seat`;

function alsoSeats(member: string): Prisma.Sql {
  return Prisma.sql`(SELECT true FROM club_lists AS theirs
    WHERE theirs.game_id = club_lists.game_id AND theirs.holder = ${member}::uuid)`;
}

export interface ClubGameFilter extends Pick<GameFilter, 'status' | 'after'> {
  club: string;
  member?: string;
  awaiting?: string;
  season?: string;
  withPrivate: boolean;
}

@Injectable()
export class GameListRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  newest(filter: GameFilter, limit: number): Promise<Page<GameSummary>> {
    return this.read(newest(filtered(filter), limit + 1), limit);
  }

  withIds(ids: readonly string[], limit: number): Promise<Page<GameSummary>> {
    return this.read(Prisma.sql`SELECT * FROM game_list WHERE game_id = ANY (${ids}::uuid[])`, limit);
  }

  /** Reads the shortest list that has them all: a member's, or else the club's. */
  ofClub(filter: ClubGameFilter, limit: number): Promise<Page<GameSummary>> {
    const { club, member, awaiting, withPrivate, status, season, after } = filter;
    const conditions = [
      Prisma.sql`holder = ${awaiting ?? member ?? club}::uuid`,
      awaiting && IS_AWAITED,
      awaiting && member && alsoSeats(member),
      !withPrivate && Prisma.sql`NOT private AND ${isNotHidden('club_lists.game_id')}`,
      status && hasStatus(status),
      season && Prisma.sql`season = ${season}`,
      after && olderThan(after),
    ].filter((condition) => condition);
    const games = Prisma.sql`SELECT game_id, created_at FROM club_lists WHERE ${Prisma.join(conditions, ' AND ')}`;
    const page = Prisma.sql`
      SELECT listed.* FROM (${newest(games, limit + 1)}) AS found,
        LATERAL (SELECT * FROM game_list WHERE game_id = found.game_id LIMIT 1) AS listed`;
    return this.read(page, limit);
  }

  private async read(page: Prisma.Sql, limit: number): Promise<Page<GameSummary>> {
    const rows = plain<Row>(await this.database.prisma.$queryRaw<object[]>(listingSql(page)));
    const { items, next } = pageOf(rows.map(summaryOf), limit, cursorOf);
    const last = items.at(-1);
    return { items, next: last && rows.at(-1)?.endsPage ? cursorOf(last) : next };
  }
}
