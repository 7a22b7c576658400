import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsBoolean, IsDefined, IsInt, Max, Min } from 'class-validator';
import { IsMoment } from '../../../http/validation/validators.js';

/** The most games that one request purges. */
export const MAX_PURGED = 1000;

@ApiSchema({ name: 'PurgeRequest' })
export class PurgeDto {
  @ApiProperty({
    description: 'Only games that ended before this time, which needs a zone, or before this date in UTC.',
  })
  @IsDefined()
  @IsMoment('start')
  endedBefore!: string;

  @ApiPropertyOptional({ description: 'Only games that have players, all of whom are bots. Default false.' })
  @IsBoolean()
  botsOnly?: boolean;

  @ApiPropertyOptional({ description: 'Changes nothing, and says what would be done. Default false.' })
  @IsBoolean()
  dryRun?: boolean;

  @ApiPropertyOptional({ description: `The most games to purge. Default ${MAX_PURGED}.` })
  @Max(MAX_PURGED)
  @Min(1)
  @IsInt()
  limit?: number;
}
