import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min } from 'class-validator';
import { DEFAULT_LISTING, MAX_PAGE } from '../../../http/paging.js';
import { toNumber } from '../../../http/validation/transforms.js';
import { IsLine, LARGEST } from '../../../http/validation/validators.js';
import { MAX_WAIT_SECONDS } from '../../live/long-poll.js';

export class FeedQuery {
  @ApiPropertyOptional({ description: 'Begin after this position. Default 0: the whole feed.' })
  @Transform(toNumber)
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  after?: number;

  @ApiPropertyOptional({
    description: "A member's id. Only that member's `your-turn`, and the other items of the games in which they sit.",
  })
  @IsLine(1, 100)
  member?: string;

  @ApiPropertyOptional({
    description: 'If there is no item yet, wait up to this many seconds for one. The page is empty if none comes.',
  })
  @Transform(toNumber)
  @IsInt()
  @Min(0)
  @Max(MAX_WAIT_SECONDS)
  wait?: number;

  @ApiPropertyOptional({ description: `The most items in a page. Default ${DEFAULT_LISTING}.` })
  @Transform(toNumber)
  @IsInt()
  @Min(1)
  @Max(MAX_PAGE)
  limit?: number;
}
