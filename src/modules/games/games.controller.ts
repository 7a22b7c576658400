import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey, answerDirectly } from '../../http/idempotency/idempotency.interceptor.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { Operation } from '../../http/operation.decorator.js';
import { sendAnswer } from '../../http/send-answer.js';
import { postedCommand } from '../../log/schemas/commands.js';
import { Auth, CurrentGame } from './auth.decorators.js';
import { CommandPipe } from '../commands/command.pipe.js';
import type { SentCommand } from '../commands/dto/commands.dto.js';
import { NewGameDto, NewPlayerDto } from './dto/new-game.dto.js';
import { NewTokenDto } from '../commands/dto/new-token.dto.js';
import { ActionsAtQuery, MomentQuery } from './dto/queries.dto.js';
import { RematchDto } from './dto/rematch.dto.js';
import type { GameAuth, Sender } from '../auth/game-access.service.js';
import type { LoadedGame } from './game-cache.js';
import * as schemas from './games.schemas.js';
import { GamesService, type ActionsAnswer } from './games.service.js';
import type { JoinAnswer } from '../commands/joining.js';
import { NewGames } from './new-games.js';
import { pathOfGame, type OpenedGame } from './game-creation.service.js';
import { Reopener } from './reopener.js';
import { TokenReplacer, type TokenAnswer } from '../auth/token.service.js';
import type { GameView } from './views.js';

@ApiTags('Games')
@Controller('v1/games')
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly newGames: NewGames,
    private readonly tokens: TokenReplacer,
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
    idempotency: { record: 'with-new-game', secret: true, replayer: Reopener },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body() options: NewGameDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<OpenedGame> {
    return this.newGames.create(caller, options, key);
  }

  @Post(':id/players')
  @Access('joiner')
  @Operation({
    id: 'joinGame',
    summary: 'Take a seat, or give one to a bot',
    description:
      'Needs the invite token or the host token, and in an open game none. The lowest free seat is given. ' +
      'In a club’s game, a member’s token seats that member.',
    status: 201,
    answer: schemas.joinAnswer,
    idempotency: { record: 'with-command', secret: true },
  })
  join(
    @Auth() sender: Sender,
    @Body() player: NewPlayerDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<JoinAnswer> {
    return this.games.join(sender, player, key);
  }

  // Nest's interceptor, its ValidationPipe and its sending of the answer took 18% of this route's CPU, so it does without.
  @Post(':id/commands')
  @Access('player')
  @Operation({
    id: 'sendCommand',
    summary: 'Send a command',
    description: 'Answers after the commit, with the events, the game after them, and what the sender may do next.',
    body: postedCommand,
    answer: schemas.commandAnswer,
    idempotency: { record: 'with-command', direct: true },
  })
  send(
    @Auth() sender: Sender,
    @Body(CommandPipe) command: SentCommand,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return answerDirectly(reply, (key) => this.games.send(sender, command, caller.language, key));
  }

  @Post(':id/tokens')
  @Access('player')
  @Operation({
    id: 'replaceToken',
    summary: 'Replace a token that is lost or has leaked',
    description:
      'The older tokens of that role or seat die at once, also in open streams. The host may replace `host`, `invite` and `watch`. ' +
      'A seat may replace its own, and the host a seat’s if the game has `hostControls`. During play the log shows that a seat got a new token.',
    status: 201,
    answer: schemas.tokenAnswer,
    idempotency: { record: 'with-command', secret: true },
  })
  replaceToken(
    @Auth() sender: Sender,
    @Body() wanted: NewTokenDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<TokenAnswer> {
    return this.tokens.replace(sender, wanted, key);
  }

  @Post(':id/rematch')
  @Access('player')
  @Operation({
    id: 'rematch',
    summary: 'Play an ended game again',
    description:
      'Opens a lobby with the same options and bots, and makes you its host. The ended game then shows its id as `rematch`, ' +
      'and its seat and host tokens are invites to it. A game gets one rematch.',
    status: 201,
    answer: schemas.openedGame,
    location: pathOfGame,
    idempotency: { record: 'with-new-game', secret: true, replayer: Reopener },
  })
  rematch(
    @Auth() sender: Sender,
    @Body() _none: RematchDto,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<OpenedGame> {
    return this.newGames.rematch(caller, sender, key);
  }

  @Get(':id')
  @Access('reader')
  @Operation({ id: 'getGame', summary: 'Get a game', answer: schemas.game })
  get(
    @CurrentGame() game: LoadedGame,
    @Query() moment: MomentQuery,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<GameView> {
    return sendAnswer(reply, this.games.view(game, moment, caller.language));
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
    @Auth() auth: GameAuth,
    @Query() query: ActionsAtQuery,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<ActionsAnswer> {
    return sendAnswer(reply, this.games.actions(auth, query, caller.language));
  }
}
