import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { IsBoolean, IsDefined } from 'class-validator';

@ApiSchema({ name: 'Visibility' })
export class VisibilityDto {
  @ApiProperty({ description: 'Whether to hide the game from all who have none of its tokens.' })
  @IsDefined()
  @IsBoolean()
  hidden!: boolean;
}
