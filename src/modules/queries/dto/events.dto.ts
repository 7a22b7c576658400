import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsArray, IsIn } from 'class-validator';
import { EVENT_TYPES, MAX_PLAYERS, type EventType } from '../../../domain/index.js';
import { LogPageQuery } from '../../../http/paging.dto.js';
import { toList } from '../../../http/validation/transforms.js';
import { IsCount } from '../../../http/validation/validators.js';

export const MAX_WAIT_SECONDS = 60;

export class EventsQuery extends LogPageQuery {
  @ApiPropertyOptional({ description: 'Only events of these types.' })
  @Transform(toList)
  @IsArray()
  @IsIn(EVENT_TYPES, { each: true })
  type?: EventType[];

  @ApiPropertyOptional({
    description:
      "Only the events of this seat's commands, and those that name it or one of its accounts anywhere, such as the `command-completed` that awaits it.",
  })
  @IsCount(1, MAX_PLAYERS)
  seat?: number;

  @ApiPropertyOptional({
    description:
      'If no event matches yet, wait up to this many seconds for one. The page is empty if none comes, and at once ' +
      'if nothing can follow. Ask again with `after` set to the last version that you have.',
  })
  @IsCount(0, MAX_WAIT_SECONDS)
  wait?: number;
}
