import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { formatOf } from '../../http/format.js';
import { validQuery } from '../../http/validation.js';
import { LedgerFiles } from './ledger-files.js';
import { LedgerReader } from './ledger-reader.js';
import { LedgerQuery } from './ledger.js';

@Controller('v1/games/:id')
export class LedgerController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly reader: LedgerReader,
    private readonly files: LedgerFiles,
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
    const { game } = await this.door.admitReader(request);
    const query = validQuery(LedgerQuery, request);
    const { format = formatOf(request) } = query;
    if (format === 'csv') await this.files.send(caller, reply, game, query);
    else reply.send(await this.reader.page(caller, game.state, query));
  }
}
