import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import { Prisma } from '../../../generated/prisma/client.js';
import type { Caller } from '../../../http/caller.js';
import { CSV, csvOf, sendCsv } from '../../../http/csv.js';
import type { Format } from '../../../http/format.js';
import { badCursor, DEFAULT_LISTING, MAX_PAGE, pageOf, type Page } from '../../../http/paging.js';
import { isUuid } from '../../../log/uuid.js';
import type { Member } from '../../../projections/game-club.js';
import type { Club } from '../../auth/club.js';
import { memberName } from '../../games/shown-names.js';
import { ResponseLimiter } from '../../limits/response-limiter.service.js';
import { WorkloadService } from '../../limits/workload.service.js';
import type { TableQuery } from '../dto/queries.dto.js';
import { bestFirst, LeagueCountService, type MemberTally } from './league-count.service.js';
import { ALL_SEASONS, LeagueUpdateService } from './league-update.service.js';
import type { Tally } from './ratings.js';

export interface LeagueLine {
  member: string;
  name: string;
  games: number;
  wins: number;
  meanRank: number;
  wealth: number;
  rating: number;
}

type Row = Member & Omit<Tally, 'mu' | 'sigma'>;

type Position = Pick<Row, 'rating' | 'id'>;
/** Gives so many rows of one table, from below a position or from the top. */
type Reader = (below: Position | null, count: number) => Promise<Row[]>;

const COLUMNS: (keyof LeagueLine)[] = ['member', 'name', 'games', 'wins', 'meanRank', 'wealth', 'rating'];

function inHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function lineOf(row: Row): LeagueLine {
  const { id: member, games, wins, wealth } = row;
  const [meanRank, rating] = [inHundredths(row.ranks / games), inHundredths(row.rating)];
  return { member, name: memberName(row), games, wins, meanRank, wealth, rating };
}

function cursorOf({ rating, id }: Row): string {
  return `${rating}_${id}`;
}

function positionOf(cursor: string): Position {
  const [rating = '', id = ''] = cursor.split('_');
  if (!isUuid(id) || !Number.isFinite(Number(rating))) throw badCursor();
  return { rating: Number(rating), id };
}

async function pageFrom(read: Reader, { after, limit = DEFAULT_LISTING }: TableQuery): Promise<Page<LeagueLine>> {
  const { items, next } = pageOf(await read(after ? positionOf(after) : null, limit + 1), limit, cursorOf);
  return { items: items.map(lineOf), next };
}

/** Gives a club's table as a page, or as a file. */
@Injectable()
export class LeagueService {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly answers: ResponseLimiter,
    private readonly counter: LeagueCountService,
    private readonly keeper: LeagueUpdateService,
    private readonly workload: WorkloadService,
  ) {}

  async send(caller: Caller, reply: FastifyReply, club: Club, query: TableQuery, format: Format): Promise<void> {
    const { season = ALL_SEASONS } = query;
    const read = (await this.keeper.bringUpToDate(caller, club.id))
      ? this.stored(club, season)
      : this.counted(await this.counter.count(caller, club.id, season));
    if (format === 'json') return void reply.send(await pageFrom(read, query));
    const name = `table-${club.id}.csv`;
    const { items, next } = await pageFrom(read, { ...query, limit: query.limit ?? MAX_PAGE });
    if (next !== null && query.limit === undefined) {
      const pieces = this.pieces(caller, read, query);
      return this.answers.download(caller, reply, { name, type: CSV, events: Infinity, pieces });
    }
    sendCsv(reply, name, csvOf(items, COLUMNS, caller.language));
  }

  private stored(club: Club, season: string): Reader {
    return (below, count) => this.database.prisma.$queryRaw<Row[]>`
      SELECT member_id AS id, (SELECT name FROM club_members WHERE id = member_id), games, wins, ranks, wealth::float8, rating
      FROM club_tables WHERE club_id = ${club.id}::uuid AND season = ${season}
        ${below ? Prisma.sql`AND (rating, member_id) < (${String(below.rating)}::float8, ${below.id}::uuid)` : Prisma.empty}
      ORDER BY rating DESC, member_id DESC LIMIT ${count}`;
  }

  private counted(tallies: readonly MemberTally[]): Reader {
    return async (below, count) => {
      const start = below ? tallies.findLastIndex((tally) => bestFirst(tally, below) <= 0) + 1 : 0;
      const rows = tallies.slice(start, start + count);
      const members = await this.database.prisma.clubMember.findMany({
        where: { id: { in: rows.map(({ id }) => id) } },
        select: { id: true, name: true },
      });
      const names = new Map(members.map(({ id, name }) => [id, name]));
      return rows.map((row) => ({ ...row, name: names.get(row.id) ?? null }));
    };
  }

  private async *pieces(caller: Caller, read: Reader, query: TableQuery): AsyncGenerator<string> {
    for (let { after } = query, isFirst = true; isFirst || after !== undefined; isFirst = false) {
      const { items, next } = await this.workload.step(caller, () =>
        pageFrom(read, { ...query, after, limit: MAX_PAGE }),
      );
      yield csvOf(items, COLUMNS, caller.language, isFirst);
      after = next ?? undefined;
    }
  }
}
