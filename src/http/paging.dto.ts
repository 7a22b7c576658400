import { ApiPropertyOptional } from '@nestjs/swagger';
import { DEFAULT_LISTING, MAX_PAGE } from './paging.js';
import { IsCount, IsLine } from './validation/validators.js';

export class LogPageQuery {
  @ApiPropertyOptional({ description: `The most items to give. Default ${MAX_PAGE}.` })
  @IsCount(1, MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before, or a plain version.' })
  @IsCount(0)
  after?: number;
}

export class ListingQuery {
  @ApiPropertyOptional({ description: `The most items to give. Default ${DEFAULT_LISTING}.` })
  @IsCount(1, MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before.' })
  @IsLine(1, 200)
  after?: string;
}
