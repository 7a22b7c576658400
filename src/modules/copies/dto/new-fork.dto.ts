import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean, IsIn, IsInt, IsOptional, Max, Min } from 'class-validator';
import { ACCESSES, MAX_NAME_LENGTH, type Access, type ForkOptions } from '../../../domain/index.js';
import { toName } from '../../../http/validation/transforms.js';
import { IsLine, LARGEST } from '../../../http/validation/validators.js';

@ApiSchema({ name: 'NewFork' })
export class NewForkDto implements ForkOptions {
  @ApiPropertyOptional({
    description: 'The version to play on from, rounded down to a whole command. Default: the latest.',
  })
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  at?: number;

  @ApiPropertyOptional({ description: 'A name of its own, or null for none. Default: the parent’s.' })
  @IsOptional()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name?: string | null;

  @ApiPropertyOptional({ description: 'At least as strict as the parent’s: `open`, then `public`, then `private`.' })
  @IsIn(ACCESSES)
  access?: Access;

  @ApiPropertyOptional({
    description: 'Opens it paused, so that its tokens can be handed out first. It then has `hostControls`.',
  })
  @IsBoolean()
  paused?: boolean;
}
