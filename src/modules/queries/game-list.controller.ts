import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { sendCsv } from '../../http/csv.js';
import { AcceptedFormat, type Format } from '../../http/format.js';
import { Operation, type ValueOf } from '../../http/operation.decorator.js';
import { DEFAULT_LISTING, MAX_PAGE } from '../../http/paging.js';
import { GameListQuery } from './dto/game-list.dto.js';
import { gameListCsv } from './game-list-csv.js';
import { GameListService } from './game-list.service.js';
import * as schemas from './queries.schemas.js';

@ApiTags('Queries')
@Controller('v1/games')
export class GameListController {
  constructor(private readonly games: GameListService) {}

  @Get()
  @Access('anyone')
  @Operation({
    id: 'listGames',
    summary: 'List games, newest first',
    description: 'Private games are never listed.',
    answer: schemas.gamePage,
    texts: { 'text/csv': 'A page of games for a spreadsheet, with the separator of the caller’s language.' },
    download: true,
  })
  async list(
    @Query() { limit, format, ...filter }: GameListQuery,
    @AcceptedFormat() accepted: Format,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const isCsv = (format ?? accepted) === 'csv';
    const page = await this.games.find(caller, filter, limit ?? (isCsv ? MAX_PAGE : DEFAULT_LISTING));
    if (isCsv) sendCsv(reply, 'games.csv', gameListCsv(page, caller.language));
    else reply.send(page satisfies ValueOf<typeof schemas.gamePage>);
  }
}
