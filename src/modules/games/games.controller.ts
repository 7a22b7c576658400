import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { languageOf } from '../../http/language.js';
import { validBody, validQuery } from '../../http/validation.js';
import { answerWith, Idempotency } from '../../http/idempotency/idempotency.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { bearerToken } from '../../http/bearer.js';
import { endOfStage, gather } from './lockstep.js';
import { Doorkeeper } from './doorkeeper.js';
import { validCommand } from './dto/commands.js';
import { NewGameDto, NewPlayerDto } from './dto/new-game.js';
import { ActionsQuery, MomentQuery, validMoment } from './dto/queries.js';
import { GameLoader } from './game-loader.js';
import { GamesService, joinerOf, senderOf, whoIs, type JoinAnswer } from './games.service.js';
import { checkNewName } from './names.js';
import { NewGames } from './new-games.js';
import type { OpenedGame } from './opener.js';
import { actionViews, gameView, type ActionView, type GameView, type You } from './views.js';

export interface ActionsAnswer {
  version: number;
  you: You;
  actions: ActionView[];
}

@Controller('v1/games')
export class GamesController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly games: GamesService,
    private readonly newGames: NewGames,
    private readonly loader: GameLoader,
    private readonly idempotency: Idempotency,
  ) {}

  @Post()
  @Operation({
    id: 'createGame',
    tag: 'Games',
    summary: 'Create a game',
    description: 'The tokens are shown only in this answer. A lobby that is not started in 24 hours is cancelled.',
    body: NewGameDto,
    status: 201,
    answer: 'OpenedGame',
  })
  async create(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<OpenedGame> {
    const options = validBody(NewGameDto, request.body);
    const key = RequestKey.of(request, bearerToken(request), options, true);
    const opened = await this.idempotency.once(key, () => {
      if (options.name) checkNewName(options.name);
      return this.newGames.create(caller, options, languageOf(request), key);
    });
    reply.header('location', `/v1/games/${opened.answer.game.id}`);
    return answerWith(reply, opened);
  }

  @Post(':id/players')
  @Operation({
    id: 'joinGame',
    tag: 'Games',
    summary: 'Take a seat, or give one to a bot',
    description: 'Needs the invite token or the host token, and in an open game none. The lowest free seat is given.',
    token: 'joiner',
    body: NewPlayerDto,
    status: 201,
    answer: 'JoinAnswer',
  })
  async join(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<JoinAnswer> {
    const visit = await this.door.admitSender(request);
    const actor = joinerOf(visit);
    const player = validBody(NewPlayerDto, request.body);
    const key = RequestKey.of(request, visit.token, player, true);
    return answerWith(reply, await this.games.join(visit, actor, player, key));
  }

  @Post(':id/commands')
  @Operation({
    id: 'sendCommand',
    tag: 'Games',
    summary: 'Send a command',
    description: 'Answers after the commit, with the events, the game after them, and what the sender may do next.',
    token: 'player',
    body: 'Command',
    answer: 'CommandAnswer',
  })
  async send(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    await gather();
    const visit = await this.door.admitSender(request);
    const actor = senderOf(visit);
    const command = validCommand(request.body);
    const key = RequestKey.of(request, visit.token, command);
    const answered = await this.games.send(visit, actor, command, languageOf(request), key);
    const body = JSON.stringify(answerWith(reply, answered));
    await endOfStage();
    // Not returned: Nest would keep it, and the request, in a WeakMap that only a full garbage collection clears.
    reply.type('application/json; charset=utf-8').send(body);
  }

  @Get(':id')
  @Operation({
    id: 'getGame',
    tag: 'Games',
    summary: 'Get a game',
    token: 'reader',
    query: MomentQuery,
    answer: 'Game',
  })
  async get(@Req() request: FastifyRequest): Promise<GameView> {
    const { game } = await this.door.admitReader(request);
    return gameView(await this.loader.asOf(game, validMoment(MomentQuery, request)), languageOf(request));
  }

  @Get(':id/actions')
  @Operation({
    id: 'getActions',
    tag: 'Games',
    summary: 'List what may be done now',
    description: "Each action's `command` can be posted as it is, and whatever would be accepted is listed.",
    token: 'reader',
    query: ActionsQuery,
    answer: 'ActionsAnswer',
  })
  async actions(@Req() request: FastifyRequest): Promise<ActionsAnswer> {
    const visit = await this.door.admitReader(request);
    const { seat } = validQuery(ActionsQuery, request);
    const you = whoIs(visit);
    return { version: visit.game.state.version, you, actions: actionViews(visit.game, languageOf(request), you, seat) };
  }
}
