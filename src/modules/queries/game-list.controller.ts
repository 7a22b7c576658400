import { Controller, Get, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { MAX_NAME_LENGTH, STATUSES, type Status } from '../../domain/index.js';
import { Field, name, oneOf, oneOrMoreOf, text, time } from '../../http/fields.js';
import { DEFAULT_LISTING, ListingQuery, type Page } from '../../http/paging.js';
import { validQuery } from '../../http/validation.js';
import { GameList, type GameFilter, type GameSummary } from './game-list.js';

const MAX_SEARCH_LENGTH = 80;

export class GameListQuery extends ListingQuery implements GameFilter {
  @Field(oneOrMoreOf(STATUSES), { optional: true, description: 'Only games with one of these statuses.' })
  status?: Status[];

  @Field(oneOf(['none', 'fork', 'import']), {
    optional: true,
    description: 'Only forks, only imports, or only games that are neither.',
  })
  origin?: GameFilter['origin'];

  @Field(text(1, MAX_SEARCH_LENGTH), {
    optional: true,
    description:
      "Only games where each of these words starts a word in the game's or a player's name, whatever its case.",
  })
  q?: string;

  @Field(name(MAX_NAME_LENGTH), {
    optional: true,
    description: 'Only games with a player of this name, whatever its case.',
  })
  player?: string;

  @Field(time('start'), {
    optional: true,
    description:
      'Only games created at or after this time, which needs a zone but no seconds, or on or after this date in UTC.',
  })
  from?: string;

  @Field(time('end'), {
    optional: true,
    description: 'Only games created at or before this time, or on or before this date.',
  })
  to?: string;
}

@Controller('v1/games')
export class GameListController {
  constructor(private readonly games: GameList) {}

  @Get()
  @Operation({
    id: 'listGames',
    tag: 'Queries',
    summary: 'List games, newest first',
    description: 'Private games are never listed.',
    query: GameListQuery,
    answer: 'GamePage',
  })
  list(@Req() request: FastifyRequest): Promise<Page<GameSummary>> {
    const { limit = DEFAULT_LISTING, ...filter } = validQuery(GameListQuery, request);
    return this.games.find(filter, limit);
  }
}
