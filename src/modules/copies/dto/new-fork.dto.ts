import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsInt, Max, Min } from 'class-validator';
import { LARGEST } from '../../../http/validation/validators.js';

@ApiSchema({ name: 'NewFork' })
export class NewForkDto {
  @ApiPropertyOptional({
    description: 'The version to play on from, rounded down to a whole command. Default: the latest.',
  })
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  at?: number;
}
