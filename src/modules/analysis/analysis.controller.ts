import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Review, SeatChance } from '../../analysis/index.js';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { GameAuth } from '../auth/game-access.service.js';
import { Auth, CurrentGame } from '../games/auth.decorators.js';
import { MomentQuery } from '../games/dto/queries.dto.js';
import type { LoadedGame } from '../games/game-cache.js';
import * as schemas from './analysis.schemas.js';
import { AnalysisService, type AdviceView, type Analysis } from './analysis.service.js';
import { AdviceQuery } from './dto/advice.dto.js';
import { ReviewService } from './review.service.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class AnalysisController {
  constructor(
    private readonly analysis: AnalysisService,
    private readonly reviews: ReviewService,
  ) {}

  @Get('chances')
  @Access('reader')
  @Operation({
    id: 'getChances',
    summary: 'Who is winning',
    description: 'It goes only by what the players can see. In a lobby or a cancelled game the chances are even.',
    answer: schemas.chancesAnswer,
  })
  chances(
    @CurrentGame() game: LoadedGame,
    @Query() moment: MomentQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Analysis<SeatChance>> {
    return this.analysis.chances(caller, game, moment);
  }

  @Get('advice')
  @Access('reader')
  @Operation({
    id: 'getAdvice',
    summary: 'What a seat should do',
    description:
      'A game whose option `advice` is false answers 403 `advice-off` until it has ended, also for the past.',
    answer: schemas.adviceAnswer,
    errors: [403],
  })
  advice(
    @Auth() auth: GameAuth<LoadedGame>,
    @Query() query: AdviceQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Analysis<AdviceView>> {
    return this.analysis.advice(caller, auth, query);
  }

  @Get('review')
  @Access('reader')
  @Operation({
    id: 'getReview',
    summary: 'Whether a finished game was won by luck or by skill',
    description:
      'The first request for a game takes some seconds. A game that is not finished gets 409 `game-not-finished`.',
    answer: schemas.review,
    errors: [409],
  })
  review(@CurrentGame() game: LoadedGame, @CurrentCaller() caller: Caller): Promise<Review> {
    return this.reviews.review(caller, game);
  }
}
