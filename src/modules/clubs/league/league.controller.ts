import { Controller, Delete, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../../http/caller.js';
import { AcceptedFormat, type Format } from '../../../http/format.js';
import { Operation } from '../../../http/operation.decorator.js';
import type { Page } from '../../../http/paging.js';
import { ListingQuery } from '../../../http/paging.dto.js';
import { CurrentClubAuth, type ClubAuth } from '../../auth/club-access.service.js';
import { CurrentClubRequest, type ClubRequest } from '../club-change.service.js';
import { LeagueQuery } from '../dto/queries.dto.js';
import type { Season } from './league-pages.repository.js';
import * as schemas from './league.schemas.js';
import { LeagueService } from './league.service.js';
import { StrikeService } from './strike.service.js';

@ApiTags('Clubs')
@Controller('v1/clubs')
export class LeagueController {
  constructor(
    private readonly league: LeagueService,
    private readonly strikes: StrikeService,
  ) {}

  @Get(':id/table')
  @Access('club-reader')
  @Operation({
    id: 'getClubTable',
    summary: 'Get the club’s table',
    description:
      'It counts the rated games of the club or the season, private ones too, in the order of finishing. ' +
      'A game does not count if it is struck, or ended before each player who was still in it had had a turn. ' +
      'Without a token, only the lines of members who have played in a public game are given.',
    answer: schemas.tablePage,
    texts: { 'text/csv': 'The table for a spreadsheet, with the separator and decimal mark of the caller’s language.' },
    download: true,
  })
  table(
    @CurrentClubAuth() auth: ClubAuth,
    @Query() query: LeagueQuery,
    @AcceptedFormat() accepted: Format,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.league.send(caller, reply, auth, query, query.format ?? accepted);
  }

  @Get(':id/seasons')
  @Access('club-reader')
  @Operation({
    id: 'listClubSeasons',
    summary: 'List the club’s seasons',
    description: 'Without a token, private games are left out, and so is a season that has no other.',
    answer: schemas.seasonPage,
  })
  seasons(
    @CurrentClubAuth() auth: ClubAuth,
    @Query() query: ListingQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<Season>> {
    return this.league.seasons(caller, auth, query);
  }

  @Delete(':id/results/:game')
  @Access('club-organiser')
  @Operation({
    id: 'strikeClubResult',
    summary: 'Strike a result from the table',
    description:
      'The game stays and shows `struck`, and the register gets a `struck` entry. It cannot be taken back. ' +
      'A game that does not count gets 404 `result-not-found`, unless it is struck already.',
    status: 204,
    noContent: 'The result is struck.',
    idempotency: { record: 'with-work' },
  })
  strike(@CurrentClubRequest() request: ClubRequest, @Param('game') game: string): Promise<void> {
    return this.strikes.strike(request, game);
  }
}
