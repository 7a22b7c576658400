import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsBoolean, IsInt, Max, Min } from 'class-validator';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../domain/index.js';

@ApiSchema({ name: 'NewRematch', description: 'A rematch has the other options of the game before it.' })
export class RematchDto {
  @ApiPropertyOptional({
    description: 'With the club token it defaults to that of the game before. Any other token gets 403 for true.',
  })
  @IsBoolean()
  rated?: boolean;

  @ApiPropertyOptional({
    description: 'The size of the table. Default: the `seats` of the game before, if it had any.',
  })
  @IsInt()
  @Min(MIN_PLAYERS)
  @Max(MAX_PLAYERS)
  seats?: number;
}
