import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../../http/caller.js';
import { CSV, csvOf, sendCsv } from '../../../http/csv.js';
import type { Format } from '../../../http/format.js';
import type { ListingQuery } from '../../../http/paging.dto.js';
import { badCursor, DEFAULT_LISTING, MAX_PAGE, pageOf, type Page } from '../../../http/paging.js';
import type { Line, Position } from '../../../league/lines.js';
import type { Table } from '../../../league/table.js';
import { isUuid } from '../../../log/uuid.js';
import type { ClubAuth } from '../../auth/club-access.service.js';
import { memberName } from '../../games/shown-names.js';
import { ResponseLimiter } from '../../limits/response-limiter.service.js';
import { WorkloadService } from '../../limits/workload.service.js';
import type { LeagueQuery } from '../dto/queries.dto.js';
import { LeagueCountService } from './league-count.service.js';
import { LeaguePagesRepository, type LeagueReader, type Season } from './league-pages.repository.js';
import { LeagueUpdateService } from './league-update.service.js';
import { ALL_SEASONS } from './league.repository.js';

export interface LeagueLine extends Line {
  name: string;
}

export type LeaguePage = Page<LeagueLine> & Omit<Table, 'lines'>;

const COLUMNS: (keyof LeagueLine)[] = ['member', 'name', 'games', 'wins', 'meanRank', 'wealth', 'rating', 'place'];
const NO_TABLE: Table = { through: null, results: 0, lines: [] };

function cursorOf({ rating, member }: Position): string {
  return `${rating}_${member}`;
}

function positionOf(cursor: string): Position {
  const [rating = '', member = ''] = cursor.split('_');
  if (!isUuid(member) || !Number.isFinite(Number(rating))) throw badCursor();
  return { rating: Number(rating), member };
}

async function pageFrom(read: LeagueReader, { after, limit = DEFAULT_LISTING }: LeagueQuery): Promise<LeaguePage> {
  const { lines, ...counted } = await read(after ? positionOf(after) : null, limit + 1);
  const named = lines.map((line) => ({ ...line, name: memberName({ id: line.member, name: line.name }) }));
  return { ...pageOf(named, limit, cursorOf), ...counted };
}

/** Gives a club's league as a page, or as a file, and lists its seasons. */
@Injectable()
export class LeagueService {
  constructor(
    private readonly pages: LeaguePagesRepository,
    private readonly answers: ResponseLimiter,
    private readonly counter: LeagueCountService,
    private readonly updates: LeagueUpdateService,
    private readonly workload: WorkloadService,
  ) {}

  async send(caller: Caller, reply: FastifyReply, auth: ClubAuth, query: LeagueQuery, format: Format): Promise<void> {
    const read = await this.reader(caller, auth, query.season ?? ALL_SEASONS);
    if (format === 'json') return void reply.send(await pageFrom(read, query));
    const name = `table-${auth.club.id}.csv`;
    const { items, next } = await pageFrom(read, { ...query, limit: query.limit ?? MAX_PAGE });
    if (next !== null && query.limit === undefined) {
      const pieces = this.pieces(caller, read, query);
      return this.answers.download(caller, reply, { name, type: CSV, events: Infinity, pieces });
    }
    sendCsv(reply, name, csvOf(items, COLUMNS, caller.language));
  }

  async seasons(caller: Caller, { club, token }: ClubAuth, query: ListingQuery): Promise<Page<Season>> {
    const { after = '', limit = DEFAULT_LISTING } = query;
    const found = await this.workload.step(caller, () => this.pages.seasons(club.id, token !== null, after, limit + 1));
    return pageOf(found, limit, ({ season }) => season);
  }

  private async reader(caller: Caller, { club, token }: ClubAuth, season: string): Promise<LeagueReader> {
    const withPrivate = token !== null;
    // Or a stranger could try names until one is that of a private season.
    if (!withPrivate && !(await this.pages.hasPublicGame(club.id, season))) return this.pages.counted(NO_TABLE, false);
    return (await this.updates.bringUpToDate(caller, club.id))
      ? this.pages.stored(club.id, season, withPrivate)
      : this.pages.counted(await this.counter.count(caller, club.id, season), withPrivate);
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
