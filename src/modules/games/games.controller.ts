import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey } from '../../http/idempotency/idempotency.interceptor.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { Operation } from '../../http/operation.decorator.js';
import type { GameAuth, Sender } from '../auth/game-access.service.js';
import { Auth, CurrentGame } from './auth.decorators.js';
import { NewGameDto } from './dto/new-game.dto.js';
import { ActionsAtQuery, MomentQuery } from './dto/queries.dto.js';
import { RematchDto } from './dto/rematch.dto.js';
import type { LoadedGame } from './game-cache.js';
import { GameCreationService, pathOfGame, type OpenedGame } from './game-creation.service.js';
import * as schemas from './games.schemas.js';
import { GamesService, type ActionsAnswer } from './games.service.js';
import type { GameView } from './views.js';

@ApiTags('Games')
@Controller('v1/games')
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly creation: GameCreationService,
  ) {}

  @Post()
  @Access('anyone')
  @Operation({
    id: 'createGame',
    summary: 'Create a game',
    description: 'The tokens are shown only in this answer. A lobby that is not started in 24 hours is cancelled.',
    status: 201,
    answer: schemas.openedGame,
    location: pathOfGame,
    idempotency: { record: 'with-work', secret: true },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body() options: NewGameDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<OpenedGame> {
    return this.creation.once(caller, key, () => this.creation.create(caller, options, key));
  }

  @Post(':id/rematch')
  @Access('player')
  @Operation({
    id: 'rematch',
    summary: 'Play an ended game again',
    description:
      'Opens a lobby with the same options and bots and the newest rules, and makes you its host. The ended game then shows its id as `rematch`, ' +
      'and its seat and host tokens are invites to it. A game gets another only once that is cancelled. It is rated only if the club token asks for it.',
    status: 201,
    answer: schemas.openedGame,
    location: pathOfGame,
    idempotency: { record: 'with-work', secret: true },
  })
  rematch(
    @Auth() sender: Sender,
    @Body() wanted: RematchDto,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<OpenedGame> {
    return this.creation.rematch(caller, sender, wanted, key);
  }

  @Get(':id')
  @Access('reader')
  @Operation({ id: 'getGame', summary: 'Get a game', answer: schemas.game })
  get(
    @CurrentGame() game: LoadedGame,
    @Query() moment: MomentQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<GameView> {
    return this.games.view(game, moment, caller.language);
  }

  @Get(':id/actions')
  @Access('reader')
  @Operation({
    id: 'getActions',
    summary: 'List what may be done now, or might have been at a moment',
    description:
      "Each action's `command` can be posted as it is, and whatever would be accepted is listed: a move in `actions`, and any other command in `controls`.",
    answer: schemas.actionsAnswer,
  })
  actions(
    @Auth() auth: GameAuth<LoadedGame>,
    @Query() query: ActionsAtQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<ActionsAnswer> {
    return this.games.actions(auth, query, caller.language);
  }
}
