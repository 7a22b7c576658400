import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey } from '../../http/idempotency/idempotency.interceptor.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { Operation } from '../../http/operation.decorator.js';
import { postedCommand } from '../../log/schemas/commands.js';
import { tokenAnswer } from '../auth/auth.schemas.js';
import type { Sender } from '../auth/game-access.service.js';
import type { TokenAnswer } from '../auth/token.service.js';
import { Auth } from '../games/auth.decorators.js';
import { NewPlayerDto } from '../games/dto/new-game.dto.js';
import { CommandPipe } from './command.pipe.js';
import * as schemas from './commands.schemas.js';
import { CommandsService } from './commands.service.js';
import type { SentCommand } from './dto/commands.dto.js';
import { NewTokenDto } from './dto/new-token.dto.js';
import type { JoinAnswer } from './joining.js';

@ApiTags('Games')
@Controller('v1/games')
export class CommandsController {
  constructor(private readonly commands: CommandsService) {}

  @Post(':id/players')
  @Access('joiner')
  @Operation({
    id: 'joinGame',
    summary: 'Take a seat, or give one to a bot',
    description:
      'Needs the invite token or the host token, and in an open game none. The lowest free seat is given. ' +
      'In a club’s game, a member’s token seats that member. One who has a seat already can add `entropy` before the start, and otherwise gets `already-seated`.',
    status: 201,
    answer: schemas.joinAnswer,
    idempotency: { record: 'with-work', secret: true },
  })
  join(
    @Auth() sender: Sender,
    @Body() player: NewPlayerDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<JoinAnswer> {
    return this.commands.join(sender, player, key);
  }

  @Post(':id/commands')
  @Access('player')
  @Operation({
    id: 'sendCommand',
    summary: 'Send a command',
    description: 'Answers after the commit, with the events, the game after them, and what the sender may do next.',
    body: postedCommand,
    answer: schemas.commandAnswer,
    idempotency: { record: 'with-work' },
    ownReply: true,
  })
  async send(
    @Auth() sender: Sender,
    @Body(CommandPipe) command: SentCommand,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const answer = await this.commands.send(sender, command, caller.language, key);
    // Nest keeps an answer that is returned to it until the next full garbage collection, which slows this busy route.
    void reply.type('application/json; charset=utf-8').send(answer);
  }

  @Post(':id/tokens')
  @Access('player')
  @Operation({
    id: 'replaceToken',
    summary: 'Replace a token that is lost or has leaked',
    description:
      'The older tokens of that role or seat die at once, and their open streams get nothing more. The host may replace `host`, `invite` and `watch`. ' +
      'A seat may replace its own, and the host a seat’s if the game has `hostControls`. During play the log shows that a seat got a new token.',
    status: 201,
    answer: tokenAnswer,
    idempotency: { record: 'with-work', secret: true },
  })
  replaceToken(
    @Auth() sender: Sender,
    @Body() wanted: NewTokenDto,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<TokenAnswer> {
    return this.commands.replaceToken(sender, wanted, key);
  }
}
