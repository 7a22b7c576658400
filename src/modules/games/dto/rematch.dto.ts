import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsBoolean } from 'class-validator';

@ApiSchema({ name: 'NewRematch', description: 'A rematch has the other options of the game before it.' })
export class RematchDto {
  @ApiPropertyOptional({
    description: 'With the club token it defaults to that of the game before. Any other token gets 403 for true.',
  })
  @IsBoolean()
  rated?: boolean;
}
