import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsCount } from '../../../http/validation/validators.js';

export class StreamQuery {
  @ApiPropertyOptional({ description: 'Begin after this version. Default 0: the whole log.' })
  @IsCount(0)
  after?: number;
}
