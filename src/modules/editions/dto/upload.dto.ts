import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean } from 'class-validator';
import { toFlag } from '../../../http/validation/transforms.js';

export class UploadQuery {
  @ApiPropertyOptional({
    description:
      'With `true`, anybody finds it in the list of editions, unless the admin has taken it off. An upload never unlists one.',
  })
  @Transform(toFlag)
  @IsBoolean()
  listed?: boolean;
}
