import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean } from 'class-validator';
import { toFlag } from '../../../http/validation/transforms.js';

export class ImportQuery {
  @ApiPropertyOptional({
    description: 'With `true`, an unfinished game gets `hostControls`. If it is in play, it waits for `resume`.',
  })
  @Transform(toFlag)
  @IsBoolean()
  paused?: boolean;
}
