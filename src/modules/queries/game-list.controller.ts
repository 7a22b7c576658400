import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { Operation } from '../../http/operation.decorator.js';
import { DEFAULT_LISTING, type Page } from '../../http/paging.js';
import { GameListQuery } from './dto/game-list.dto.js';
import { GameList, type GameSummary } from './game-list.js';
import * as schemas from './queries.schemas.js';

@ApiTags('Queries')
@Controller('v1/games')
export class GameListController {
  constructor(private readonly games: GameList) {}

  @Get()
  @Access('anyone')
  @Operation({
    id: 'listGames',
    summary: 'List games, newest first',
    description: 'Private games are never listed.',
    answer: schemas.gamePage,
  })
  list(@Query() { limit = DEFAULT_LISTING, ...filter }: GameListQuery): Promise<Page<GameSummary>> {
    return this.games.find(filter, limit);
  }
}
