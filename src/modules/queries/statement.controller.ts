import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import type { Statement } from '../../statement/statement.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';
import { HoldingsQuery } from './dto/holdings.dto.js';
import { statementPage } from './statement.schemas.js';
import { StatementService } from './statement.service.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class StatementController {
  constructor(private readonly statements: StatementService) {}

  @Get('statement')
  @Access('reader')
  @Operation({
    id: 'getStatement',
    summary: 'Why each player has the wealth that they have',
    description:
      'A member of a syndicate has their part of its gains and losses, under the same causes as their own. What was undone is left out.',
    answer: statementPage,
  })
  statement(
    @CurrentGame() game: LoadedGame,
    @Query() query: HoldingsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<Statement>> {
    return this.statements.list(caller, game, query);
  }
}
