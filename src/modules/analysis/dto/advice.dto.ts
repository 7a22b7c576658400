import { ApiPropertyOptional } from '@nestjs/swagger';
import { MAX_PLAYERS } from '../../../domain/index.js';
import { IsCount } from '../../../http/validation/validators.js';
import { MomentQuery } from '../../games/dto/queries.dto.js';

export class AdviceQuery extends MomentQuery {
  @ApiPropertyOptional({ description: 'The seat to advise. Default: your own, or else the one that is awaited.' })
  @IsCount(1, MAX_PLAYERS)
  seat?: number;
}
