import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsArray, IsIn } from 'class-validator';
import { toList } from '../../../http/validation/transforms.js';
import { IsCount } from '../../../http/validation/validators.js';
import { ActionsQuery } from '../../games/dto/queries.dto.js';

export class ScreenQuery extends ActionsQuery {
  @ApiPropertyOptional({
    description: 'The first message tells the story after this version. With 0 it tells all, and by default none.',
  })
  @IsCount(0)
  after?: number;

  @ApiPropertyOptional({
    description:
      'With `events`, a message also has the events that its story tells. With `chances`, it has who is winning. Give both with a comma.',
  })
  @Transform(toList)
  @IsArray()
  @IsIn(['events', 'chances'], { each: true })
  include?: ('events' | 'chances')[];
}
