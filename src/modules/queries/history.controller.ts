import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import { LogPageQuery } from '../../http/paging.dto.js';
import type { Page } from '../../http/paging.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';
import { HistoryService, type StoryLine, type WealthPoint } from './history.service.js';
import * as schemas from './queries.schemas.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  @Get('story')
  @Access('reader')
  @Operation({ id: 'getStory', summary: 'The log as sentences, in Danish or English', answer: schemas.storyPage })
  story(
    @CurrentGame() game: LoadedGame,
    @Query() query: LogPageQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<StoryLine>> {
    return this.history.story(caller, game, query);
  }

  @Get('wealth')
  @Access('reader')
  @Operation({
    id: 'getWealth',
    summary: "Each player's wealth, turn by turn",
    description: 'One point for each command that began a turn, ended the game or undid a command.',
    answer: schemas.wealthPage,
  })
  wealth(
    @CurrentGame() game: LoadedGame,
    @Query() query: LogPageQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<WealthPoint>> {
    return this.history.wealth(caller, game, query);
  }
}
