import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import { guideTo, type GuideItem } from '../../wording/index.js';
import { guide } from '../editions/editions.schemas.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class GuideController {
  @Get('guide')
  @Access('reader')
  @Operation({
    id: 'getGameGuide',
    summary: 'Get a guide to playing this game',
    description:
      'The guide to its edition, by the game’s own house rules, options and version of the rules. What the game lacks is left out.',
    answer: guide,
  })
  guide(@CurrentGame() { state, board }: LoadedGame, @CurrentCaller() { language }: Caller): Page<GuideItem> {
    return { items: guideTo(board, language, state.setup), next: null };
  }
}
