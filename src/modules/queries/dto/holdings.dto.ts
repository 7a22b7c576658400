import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min } from 'class-validator';
import { IsFormat, type Format } from '../../../http/format.js';
import { MAX_PAGE } from '../../../http/paging.js';
import { toNumber } from '../../../http/validation/transforms.js';
import { LARGEST } from '../../../http/validation/validators.js';
import { MomentQuery } from '../../games/dto/queries.dto.js';

export class HoldingsQuery extends MomentQuery {
  @ApiPropertyOptional({ description: 'The most items to give. Default: all.' })
  @Transform(toNumber)
  @IsInt()
  @Min(1)
  @Max(MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before.' })
  @Transform(toNumber)
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  after?: number;
}

export class StandingsQuery extends HoldingsQuery {
  @IsFormat('It has a row for each player.')
  format?: Format;
}
