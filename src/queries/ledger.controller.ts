import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../contract/operation.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import type { Database } from '../platform/database/database.js';
import { languageOf } from '../platform/http/language.js';
import { byVersion, MAX_PAGE, type Page } from '../platform/http/paging.js';
import { validQuery } from '../platform/http/validation.js';
import { DATABASE } from '../platform/injection.js';
import { ledgerCsv } from './ledger-csv.js';
import { LedgerQuery, readLedger, type LedgerEntry } from './ledger.js';

@Controller('v1/games/:id')
export class LedgerController {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly door: Doorkeeper,
  ) {}

  @Get('ledger')
  @Operation({
    id: 'getLedger',
    tag: 'Queries',
    summary: 'Every krone that has moved',
    token: 'reader',
    query: LedgerQuery,
    answer: 'LedgerPage',
    texts: {
      'text/csv': 'The ledger for a spreadsheet, with the separator of the caller’s language.',
    },
    download: true,
  })
  async ledger(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<LedgerEntry> | string> {
    const { state } = (await this.door.admitReader(request)).game;
    const query = validQuery(LedgerQuery, request);
    const { limit = MAX_PAGE, format = request.headers.accept?.includes('text/csv') ? 'csv' : 'json' } = query;
    if (format === 'json') return this.page(state.id, query, limit);

    let page = await this.page(state.id, query, limit);
    const entries = page.items;
    while (page.next !== null && query.limit === undefined) {
      page = await this.page(state.id, { ...query, after: Number(page.next) }, limit);
      entries.push(...page.items);
    }
    reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="ledger-${state.id}.csv"`);
    return ledgerCsv(entries, state, languageOf(request), query.account !== undefined);
  }

  private async page(gameId: string, query: LedgerQuery, limit: number): Promise<Page<LedgerEntry>> {
    return byVersion(await readLedger(this.database.prisma, gameId, query, limit + 1), limit);
  }
}
