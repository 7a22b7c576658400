import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Caller } from '../../http/caller.js';
import { CSV, csvOf, sendCsv } from '../../http/csv.js';
import type { Format } from '../../http/format.js';
import { badCursor, DEFAULT_LISTING, MAX_PAGE, pageOf, type Page } from '../../http/paging.js';
import { isUuid } from '../../log/uuid.js';
import type { Member } from '../../projections/game-club.js';
import { memberName } from '../games/shown-names.js';
import { Answers } from '../limits/answers.js';
import { Workload } from '../limits/workload.js';
import type { Club } from './club-access.js';
import type { TableQuery } from './dto/queries.dto.js';
import type { Tally } from './ratings.js';
import { ALL_SEASONS, TableKeeper } from './table-keeper.js';

export interface TableLine {
  member: string;
  name: string;
  games: number;
  wins: number;
  meanRank: number;
  wealth: number;
  rating: number;
}

type Row = Member & Omit<Tally, 'mu' | 'sigma'>;

const COLUMNS: (keyof TableLine)[] = ['member', 'name', 'games', 'wins', 'meanRank', 'wealth', 'rating'];

function inHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function lineOf(row: Row): TableLine {
  const { id: member, games, wins, wealth } = row;
  const [meanRank, rating] = [inHundredths(row.ranks / games), inHundredths(row.rating)];
  return { member, name: memberName(row), games, wins, meanRank, wealth, rating };
}

function below(cursor: string): Prisma.Sql {
  const [rating = '', id = ''] = cursor.split('_');
  if (!isUuid(id) || !Number.isFinite(Number(rating))) throw badCursor();
  return Prisma.sql`AND (rating, member_id) < (${String(Number(rating))}::float8, ${id}::uuid)`;
}

/** Gives a club's table as a page, or as a file. */
@Injectable()
export class Tables {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly answers: Answers,
    private readonly keeper: TableKeeper,
    private readonly workload: Workload,
  ) {}

  async send(caller: Caller, reply: FastifyReply, club: Club, query: TableQuery, format: Format): Promise<void> {
    await this.keeper.bringUpToDate(caller, club.id);
    if (format === 'json') return void reply.send(await this.page(club, query));
    const name = `table-${club.id}.csv`;
    const { items, next } = await this.page(club, { ...query, limit: query.limit ?? MAX_PAGE });
    if (next !== null && query.limit === undefined) {
      const pieces = this.pieces(caller, club, query);
      return this.answers.download(caller, reply, { name, type: CSV, events: Infinity, pieces });
    }
    sendCsv(reply, name, csvOf(items, COLUMNS, caller.language));
  }

  private async page({ id }: Club, query: TableQuery): Promise<Page<TableLine>> {
    const { season = ALL_SEASONS, after, limit = DEFAULT_LISTING } = query;
    const rows = await this.database.prisma.$queryRaw<Row[]>`
      SELECT member_id AS id, (SELECT name FROM club_members WHERE id = member_id), games, wins, ranks, wealth::float8, rating
      FROM club_tables WHERE club_id = ${id}::uuid AND season = ${season} ${after ? below(after) : Prisma.empty}
      ORDER BY rating DESC, member_id DESC LIMIT ${limit + 1}`;
    const { items, next } = pageOf(rows, limit, (row) => `${row.rating}_${row.id}`);
    return { items: items.map(lineOf), next };
  }

  private async *pieces(caller: Caller, club: Club, query: TableQuery): AsyncGenerator<string> {
    for (let { after } = query, isFirst = true; isFirst || after !== undefined; isFirst = false) {
      const { items, next } = await this.workload.step(caller, () =>
        this.page(club, { ...query, after, limit: MAX_PAGE }),
      );
      yield csvOf(items, COLUMNS, caller.language, isFirst);
      after = next ?? undefined;
    }
  }
}
