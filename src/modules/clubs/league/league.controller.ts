import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../../http/caller.js';
import { AcceptedFormat, type Format } from '../../../http/format.js';
import { Operation } from '../../../http/operation.decorator.js';
import { CurrentClubAuth, type ClubAuth } from '../../auth/club-access.service.js';
import { LeagueQuery } from '../dto/queries.dto.js';
import * as schemas from './league.schemas.js';
import { LeagueService } from './league.service.js';

@ApiTags('Clubs')
@Controller('v1/clubs')
export class LeagueController {
  constructor(private readonly league: LeagueService) {}

  @Get(':id/table')
  @Access('club-reader')
  @Operation({
    id: 'getClubTable',
    summary: 'Get the club’s table',
    description:
      'It counts every finished game of the club or the season, private ones too, in the order of finishing.',
    answer: schemas.tablePage,
    texts: { 'text/csv': 'The table for a spreadsheet, with the separator and decimal mark of the caller’s language.' },
    download: true,
  })
  table(
    @CurrentClubAuth() { club }: ClubAuth,
    @Query() query: LeagueQuery,
    @AcceptedFormat() accepted: Format,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.league.send(caller, reply, club, query, query.format ?? accepted);
  }
}
