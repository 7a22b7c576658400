import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsLine } from '../../../http/validation/validators.js';

@ApiSchema({ name: 'RebuildRequest' })
export class RebuildDto {
  @ApiPropertyOptional({ description: "A game's id. Default: all games." })
  @IsLine(1, 64)
  game?: string;
}
