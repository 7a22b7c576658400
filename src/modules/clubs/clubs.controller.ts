import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey } from '../../http/idempotency/idempotency.interceptor.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import { tokenAnswer } from '../auth/auth.schemas.js';
import { CurrentClubAuth, type ClubAuth } from '../auth/club-access.service.js';
import type { Club } from '../auth/club.js';
import type { TokenAnswer } from '../auth/token.service.js';
import { pathOfGame, type OpenedGame } from '../games/game-creation.service.js';
import { openedGame } from '../games/games.schemas.js';
import type { GameSummary } from '../queries/game-list.repository.js';
import { gamePage } from '../queries/queries.schemas.js';
import { CurrentClubRequest, type ClubRequest } from './club-change.service.js';
import { ClubGamesService } from './club-games.service.js';
import { ClubTokensService } from './club-tokens.service.js';
import * as schemas from './clubs.schemas.js';
import { ClubsService, type FoundedClub } from './clubs.service.js';
import { NewClubDto, NewClubGameDto, NewClubTokenDto } from './dto/bodies.dto.js';
import { ClubGamesQuery } from './dto/queries.dto.js';

@ApiTags('Clubs')
@Controller('v1/clubs')
export class ClubsController {
  constructor(
    private readonly clubs: ClubsService,
    private readonly tokens: ClubTokensService,
    private readonly games: ClubGamesService,
  ) {}

  @Post()
  @Access('anyone')
  @Operation({
    id: 'createClub',
    summary: 'Create a club',
    description: 'The club token is shown only in this answer. Clubs are not listed anywhere, so keep the id too.',
    status: 201,
    answer: schemas.foundedClub,
    location: ({ club }) => `/v1/clubs/${club.id}`,
    idempotency: { record: 'with-work', secret: true },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body() club: NewClubDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<FoundedClub> {
    return this.clubs.found(caller, club, key);
  }

  @Get(':id')
  @Access('club-reader')
  @Operation({ id: 'getClub', summary: 'Get a club', answer: schemas.club })
  get(@CurrentCaller() caller: Caller, @CurrentClubAuth() auth: ClubAuth): Promise<Club> {
    return this.clubs.show(caller, auth);
  }

  @Post(':id/tokens')
  @Access('club-insider-or-admin')
  @Operation({
    id: 'replaceClubToken',
    summary: 'Replace the club token or a member’s',
    description:
      'The club token may replace any, and a member’s token only itself. The old one is dead when the answer comes, in every game, and its open streams get nothing more. ' +
      'When the club token replaces a member’s, each of the member’s unfinished games logs `token-replaced`. ' +
      'The admin token may replace the club token, and no other. ' +
      'Send an `Idempotency-Key`: if the answer is lost, a repeat with the old token gets it again.',
    status: 201,
    answer: tokenAnswer,
    errors: [409],
    idempotency: { record: 'with-work', secret: true },
  })
  replaceToken(@CurrentClubRequest() request: ClubRequest, @Body() wanted: NewClubTokenDto): Promise<TokenAnswer> {
    return this.tokens.issue(request, wanted);
  }

  @Post(':id/games')
  @Access('club-insider')
  @Operation({
    id: 'createClubGame',
    summary: 'Create a game of the club',
    description:
      'Opens a lobby, as `POST /v1/games` does, but `access` defaults to the club’s. Start it with the command `start` and the club token. ' +
      'Each member plays with the member’s own token, so the tokens in the answer are needed only for people outside the club. ' +
      'A member’s token may create a game too. That game is never rated, seats only its creator, who starts it with its `hostToken`, and is no more open than the club.',
    status: 201,
    answer: openedGame,
    location: pathOfGame,
    errors: [409],
    idempotency: { record: 'with-work', secret: true },
  })
  createGame(@CurrentClubRequest() request: ClubRequest, @Body() options: NewClubGameDto): Promise<OpenedGame> {
    return this.games.create(request, options);
  }

  @Get(':id/games')
  @Access('club-reader')
  @Operation({
    id: 'listClubGames',
    summary: 'List a club’s games, newest first',
    description: 'With the club token or a member’s, the private ones too.',
    answer: gamePage,
  })
  listGames(@CurrentClubAuth() auth: ClubAuth, @Query() query: ClubGamesQuery): Promise<Page<GameSummary>> {
    return this.games.list(auth, query);
  }
}
