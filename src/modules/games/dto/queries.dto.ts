import { ApiPropertyOptional, IntersectionType } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean } from 'class-validator';
import { MAX_PLAYERS } from '../../../domain/index.js';
import { toFlag } from '../../../http/validation/transforms.js';
import { IsCount, IsMoment, NotWith } from '../../../http/validation/validators.js';
import type { Moment } from '../game-loader.service.js';

export class MomentQuery implements Moment {
  @ApiPropertyOptional({ description: 'Answer as at this version, rounded down to a whole command.' })
  @IsCount(0)
  at?: number;

  @ApiPropertyOptional({
    description:
      'Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.',
  })
  @IsMoment('end')
  @NotWith('at')
  atTime?: string;
}

export class ActionsQuery {
  @ApiPropertyOptional({ description: "List this seat's actions instead of your own." })
  @IsCount(1, MAX_PLAYERS)
  seat?: number;

  @ApiPropertyOptional({
    description: 'With `true`, `unavailable` and `refused` say why the other dealings are not allowed.',
  })
  @Transform(toFlag)
  @IsBoolean()
  explain?: boolean;
}

export class ActionsAtQuery extends IntersectionType(ActionsQuery, MomentQuery) {}
