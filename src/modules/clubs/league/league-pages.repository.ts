import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import { Prisma } from '../../../generated/prisma/client.js';
import { bestFirst, lineOf, type Line, type Position } from '../../../league/lines.js';
import type { Table } from '../../../league/table.js';
import { isNotHidden } from '../../auth/hidden-games.repository.js';
import { ALL_SEASONS } from './league.repository.js';

/** Null once the member is forgotten. */
type Name = { name: string | null };

/** Some lines of a table, and what the table had counted at the same instant. */
export interface Excerpt extends Omit<Table, 'lines'> {
  lines: (Line & Name)[];
}

/** Gives so many lines of one league, from below a position or from the top. */
export type LeagueReader = (below: Position | null, count: number) => Promise<Excerpt>;

export interface Season {
  season: string;
  games: number;
}

interface StoredExcerpt {
  counted: Omit<Table, 'lines'> | null;
  rows: (Parameters<typeof lineOf>[0] & Name)[] | null;
}

const IS_PUBLIC = Prisma.sql`NOT private AND ${isNotHidden('club_lists.game_id')}`;

/** Whether a stranger may see the member in this column. */
function isShown(member: string, withPrivate: boolean): Prisma.Sql {
  if (withPrivate) return Prisma.sql`true`;
  return Prisma.sql`has_played_in_public(${Prisma.raw(member)})`;
}

function countedSql(clubId: string, season: string): Prisma.Sql {
  const [results, ofSeason] =
    season === ALL_SEASONS ? ['results', Prisma.empty] : ['season_results', Prisma.sql`AND season = ${season}`];
  return Prisma.sql`
    SELECT json_build_object('through', place, 'results', ${Prisma.raw(results)})
    FROM club_table_steps WHERE club_id = ${clubId}::uuid ${ofSeason} ORDER BY place DESC LIMIT 1`;
}

/** The rows below a position, in order and with their places. Those above it are only counted. */
function placedSql(clubId: string, season: string, below: Position | null): Prisma.Sql {
  const table = Prisma.sql`club_tables WHERE club_id = ${clubId}::uuid AND season = ${season}`;
  const rank = Prisma.sql`rank() OVER (ORDER BY rating DESC)`;
  const order = Prisma.sql`ORDER BY rating DESC, member_id DESC`;
  if (!below) return Prisma.sql`SELECT *, ${rank} AS place FROM (SELECT * FROM ${table} ${order}) AS ordered`;
  const rating = Prisma.sql`${String(below.rating)}::float8`;
  const position = Prisma.sql`(${rating}, ${below.member}::uuid)`;
  return Prisma.sql`
    SELECT *, CASE WHEN rating = ${rating} THEN 1 + (SELECT count(*) FROM ${table} AND rating > ${rating})
      ELSE ${rank} + (SELECT count(*) FROM ${table} AND (rating, member_id) >= ${position}) END AS place
    FROM (SELECT * FROM ${table} AND (rating, member_id) < ${position} ${order}) AS ordered`;
}

/** Reads a club's tables and seasons page by page. Without `withPrivate`, it gives what a stranger may see. */
@Injectable()
export class LeaguePagesRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** One statement reads a page, so the lines are those of exactly the results that it names. */
  stored(clubId: string, season: string, withPrivate: boolean): LeagueReader {
    return async (below, count) => {
      const [{ counted, rows }] = await this.database.prisma.$queryRaw<[StoredExcerpt]>`
        SELECT (${countedSql(clubId, season)}) AS counted, (
          SELECT json_agg(page ORDER BY rating DESC, member DESC) FROM (
            SELECT place, member_id AS member, (SELECT name FROM club_members WHERE id = member_id),
              games, wins, ranks, wealth, rating
            FROM (${placedSql(clubId, season, below)}) AS placed WHERE ${isShown('member_id', withPrivate)}
            ORDER BY rating DESC, member_id DESC LIMIT ${count}
          ) AS page
        ) AS rows`;
      const lines = (rows ?? []).map((row) => ({ ...lineOf(row), name: row.name }));
      return { through: null, results: 0, ...counted, lines };
    };
  }

  /** The same from a table that was counted in memory. */
  counted({ lines: all, ...counted }: Table, withPrivate: boolean): LeagueReader {
    return async (below, count) => {
      const lines: Excerpt['lines'] = [];
      let start = below ? all.findLastIndex((line) => bestFirst(line, below) <= 0) + 1 : 0;
      for (; start < all.length && lines.length < count; start += count) {
        lines.push(...(await this.named(all.slice(start, start + count), withPrivate)));
      }
      return { ...counted, lines: lines.slice(0, count) };
    };
  }

  seasons(clubId: string, withPrivate: boolean, after: string, count: number): Promise<Season[]> {
    return this.database.prisma.$queryRaw<Season[]>`
      SELECT season, count(*)::integer AS games FROM club_lists
      WHERE holder = ${clubId}::uuid AND season > ${after} AND ${withPrivate ? Prisma.sql`true` : IS_PUBLIC}
      GROUP BY season ORDER BY season LIMIT ${count}`;
  }

  async hasPublicGame(clubId: string, season: string): Promise<boolean> {
    const found = await this.database.prisma.$queryRaw<unknown[]>`
      SELECT game_id FROM club_lists WHERE holder = ${clubId}::uuid AND ${IS_PUBLIC}
        ${season === ALL_SEASONS ? Prisma.empty : Prisma.sql`AND season = ${season}`} LIMIT 1`;
    return found.length > 0;
  }

  /** Without those who are not to be shown. */
  private async named(lines: Line[], withPrivate: boolean): Promise<Excerpt['lines']> {
    const members = await this.database.prisma.$queryRaw<({ id: string } & Name)[]>`
      SELECT id, name FROM club_members
      WHERE id = ANY (${lines.map(({ member }) => member)}::uuid[]) AND ${isShown('id', withPrivate)}`;
    const names = new Map(members.map(({ id, name }) => [id, name]));
    return lines.flatMap((line) => (names.has(line.member) ? [{ ...line, name: names.get(line.member) ?? null }] : []));
  }
}
