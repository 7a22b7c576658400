import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min } from 'class-validator';
import { toNumber } from '../../../http/validation/transforms.js';
import { LARGEST } from '../../../http/validation/validators.js';

export class StreamQuery {
  @ApiPropertyOptional({ description: 'Begin after this version. Default 0: the whole log.' })
  @Transform(toNumber)
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  after?: number;
}
