import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { AcceptedFormat, type Format } from '../../http/format.js';
import { Operation, type ValueOf } from '../../http/operation.decorator.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';
import { LedgerQuery } from './dto/ledger.dto.js';
import { LedgerFileService } from './ledger-file.service.js';
import { LedgerService } from './ledger.service.js';
import * as schemas from './queries.schemas.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class LedgerController {
  constructor(
    private readonly reader: LedgerService,
    private readonly files: LedgerFileService,
  ) {}

  @Get('ledger')
  @Access('reader')
  @Operation({
    id: 'getLedger',
    summary: 'Every krone that has moved',
    answer: schemas.ledgerPage,
    texts: { 'text/csv': 'The ledger for a spreadsheet, with the separator of the caller’s language.' },
    download: true,
  })
  async ledger(
    @CurrentGame() game: LoadedGame,
    @Query() query: LedgerQuery,
    @AcceptedFormat() accepted: Format,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if ((query.format ?? accepted) === 'csv') await this.files.send(caller, reply, game, query);
    else reply.send((await this.reader.page(caller, game.state, query)) satisfies ValueOf<typeof schemas.ledgerPage>);
  }
}
