import { ApiPropertyOptional } from '@nestjs/swagger';
import { DEFAULT_LISTING, MAX_PAGE } from '../../../../http/paging.js';
import { IsCount, IsLine } from '../../../../http/validation/validators.js';
import { MAX_WAIT_SECONDS } from '../../../queries/dto/events.dto.js';

export class FeedQuery {
  @ApiPropertyOptional({ description: 'Begin after this position. Default 0: the whole feed.' })
  @IsCount(0)
  after?: number;

  @ApiPropertyOptional({
    description:
      "A member's id. Only that member's `your-turn` and `rematch-opened`, and the other items of the games in which they sit.",
  })
  @IsLine(1, 100)
  member?: string;

  @ApiPropertyOptional({
    description: 'If there is no item yet, wait up to this many seconds for one. The page is empty if none comes.',
  })
  @IsCount(0, MAX_WAIT_SECONDS)
  wait?: number;

  @ApiPropertyOptional({ description: `The most items in a page. Default ${DEFAULT_LISTING}.` })
  @IsCount(1, MAX_PAGE)
  limit?: number;
}
