import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min } from 'class-validator';
import { DEFAULT_LISTING, MAX_PAGE } from './paging.js';
import { toNumber } from './validation/transforms.js';
import { IsLine, LARGEST } from './validation/validators.js';

export class LogPageQuery {
  @ApiPropertyOptional({ description: `The most items to give. Default ${MAX_PAGE}.` })
  @Transform(toNumber)
  @IsInt()
  @Min(1)
  @Max(MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before, or a plain version.' })
  @Transform(toNumber)
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  after?: number;
}

export class ListingQuery {
  @ApiPropertyOptional({ description: `The most items to give. Default ${DEFAULT_LISTING}.` })
  @Transform(toNumber)
  @IsInt()
  @Min(1)
  @Max(MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before.' })
  @IsLine(1, 200)
  after?: string;
}
