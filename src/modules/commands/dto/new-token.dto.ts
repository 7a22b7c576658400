import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsDefined, IsIn, IsInt, Max, Min } from 'class-validator';
import { MAX_PLAYERS } from '../../../domain/index.js';
import { ROLES, type Role } from '../../auth/token.js';

@ApiSchema({ name: 'NewToken' })
export class NewTokenDto {
  @ApiProperty({ description: 'Which kind of token to replace.' })
  @IsDefined()
  @IsIn(ROLES)
  role!: Role;

  @ApiPropertyOptional({ description: 'With the role `seat`: which one. Default: your own.' })
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  seat?: number;
}
