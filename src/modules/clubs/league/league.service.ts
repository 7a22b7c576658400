import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../../http/caller.js';
import { CSV, csvOf, sendCsv } from '../../../http/csv.js';
import type { Format } from '../../../http/format.js';
import { badCursor, DEFAULT_LISTING, MAX_PAGE, pageOf, type Page } from '../../../http/paging.js';
import { isUuid } from '../../../log/uuid.js';
import type { Club } from '../../auth/club.js';
import { memberName } from '../../games/shown-names.js';
import { ResponseLimiter } from '../../limits/response-limiter.service.js';
import { WorkloadService } from '../../limits/workload.service.js';
import type { LeagueQuery } from '../dto/queries.dto.js';
import { bestFirst, LeagueCountService, type MemberTally } from './league-count.service.js';
import { LeagueUpdateService } from './league-update.service.js';
import {
  ALL_SEASONS,
  LeagueRepository,
  type LeaguePosition,
  type LeagueReader,
  type LeagueRow,
} from './league.repository.js';

export interface LeagueLine {
  member: string;
  name: string;
  games: number;
  wins: number;
  meanRank: number;
  wealth: number;
  rating: number;
}

const COLUMNS: (keyof LeagueLine)[] = ['member', 'name', 'games', 'wins', 'meanRank', 'wealth', 'rating'];

function inHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function lineOf(row: LeagueRow): LeagueLine {
  const { id: member, games, wins, wealth } = row;
  const [meanRank, rating] = [inHundredths(row.ranks / games), inHundredths(row.rating)];
  return { member, name: memberName(row), games, wins, meanRank, wealth, rating };
}

function cursorOf({ rating, id }: LeagueRow): string {
  return `${rating}_${id}`;
}

function positionOf(cursor: string): LeaguePosition {
  const [rating = '', id = ''] = cursor.split('_');
  if (!isUuid(id) || !Number.isFinite(Number(rating))) throw badCursor();
  return { rating: Number(rating), id };
}

async function pageFrom(
  read: LeagueReader,
  { after, limit = DEFAULT_LISTING }: LeagueQuery,
): Promise<Page<LeagueLine>> {
  const { items, next } = pageOf(await read(after ? positionOf(after) : null, limit + 1), limit, cursorOf);
  return { items: items.map(lineOf), next };
}

/** Gives a club's league as a page, or as a file. */
@Injectable()
export class LeagueService {
  constructor(
    private readonly leagues: LeagueRepository,
    private readonly answers: ResponseLimiter,
    private readonly counter: LeagueCountService,
    private readonly updates: LeagueUpdateService,
    private readonly workload: WorkloadService,
  ) {}

  async send(caller: Caller, reply: FastifyReply, club: Club, query: LeagueQuery, format: Format): Promise<void> {
    const { season = ALL_SEASONS } = query;
    const read = (await this.updates.bringUpToDate(caller, club.id))
      ? this.leagues.reader(club.id, season)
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

  private counted(tallies: readonly MemberTally[]): LeagueReader {
    return async (below, count) => {
      const start = below ? tallies.findLastIndex((tally) => bestFirst(tally, below) <= 0) + 1 : 0;
      const rows = tallies.slice(start, start + count);
      const names = await this.leagues.names(rows.map(({ id }) => id));
      return rows.map((row) => ({ ...row, name: names.get(row.id) ?? null }));
    };
  }

  private async *pieces(caller: Caller, read: LeagueReader, query: LeagueQuery): AsyncGenerator<string> {
    for (let { after } = query, isFirst = true; isFirst || after !== undefined; isFirst = false) {
      const { items, next } = await this.workload.step(caller, () =>
        pageFrom(read, { ...query, after, limit: MAX_PAGE }),
      );
      yield csvOf(items, COLUMNS, caller.language, isFirst);
      after = next ?? undefined;
    }
  }
}
