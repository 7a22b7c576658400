import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsFormat, type Format } from '../../../http/format.js';
import { MAX_PAGE } from '../../../http/paging.js';
import { IsCount } from '../../../http/validation/validators.js';
import { MomentQuery } from '../../games/dto/queries.dto.js';

export class HoldingsQuery extends MomentQuery {
  @ApiPropertyOptional({ description: 'The most items to give. Default: all.' })
  @IsCount(1, MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before.' })
  @IsCount(0)
  after?: number;
}

export class StandingsQuery extends HoldingsQuery {
  @IsFormat('It has a row for each player.')
  format?: Format;
}
