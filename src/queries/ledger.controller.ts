import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../contract/operation.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import { Answers } from '../limits/answers.js';
import { CurrentCaller, type Caller } from '../limits/caller.js';
import { isNotModified } from '../platform/http/etag.js';
import { languageOf } from '../platform/http/language.js';
import { validQuery } from '../platform/http/validation.js';
import { ledgerCsv, ledgerCsvPieces } from './ledger-csv.js';
import { LedgerReader } from './ledger-reader.js';
import { LedgerQuery } from './ledger.js';

const CSV = 'text/csv; charset=utf-8';

@Controller('v1/games/:id')
export class LedgerController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly reader: LedgerReader,
    private readonly answers: Answers,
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
    @Res() reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    const { state, hash } = (await this.door.admitReader(request)).game;
    const query = validQuery(LedgerQuery, request);
    const { format = request.headers.accept?.includes('text/csv') ? 'csv' : 'json' } = query;
    const page = await this.reader.page(caller, state, query);
    if (format === 'json') return void reply.send(page);

    const [name, language, withBalance] = [`ledger-${state.id}.csv`, languageOf(request), query.account !== undefined];
    if (page.next === null || query.limit !== undefined) {
      reply.type(CSV).header('content-disposition', `attachment; filename="${name}"`);
      return void reply.send(ledgerCsv(page.items, state, language, withBalance));
    }
    // The tag goes out before the file is made, so it is of what the file is made from.
    if (isNotModified(request, reply, JSON.stringify(['ledger', hash, language, query])))
      return void reply.status(304).send();
    // Read again in its turn, so that a download holds nothing while it waits.
    page.items.length = 0;
    const pieces = ledgerCsvPieces(this.reader.pages(caller, state, query), state, language, withBalance);
    await this.answers.download(caller, reply, { name, type: CSV, events: state.version, pieces });
  }
}
