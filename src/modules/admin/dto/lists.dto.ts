import { applyDecorators } from '@nestjs/common';
import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean, IsIn } from 'class-validator';
import { ACCESSES, STATUSES, type Status } from '../../../domain/index.js';
import { ListingQuery } from '../../../http/paging.dto.js';
import { toFlag, toList } from '../../../http/validation/transforms.js';
import { IsLine, IsMoment } from '../../../http/validation/validators.js';
import { CLUB_ACCESSES, type Club } from '../../auth/club.js';

function IsSearch(where: string): PropertyDecorator {
  const description = `Only those where each of these words is found in ${where}, as \`GET /v1/games\` finds words.`;
  return applyDecorators(ApiPropertyOptional({ description }), IsLine(1, 80));
}

class CreatedQuery extends ListingQuery {
  @ApiPropertyOptional({ description: 'Only those created at or after this time, or on or after this date in UTC.' })
  @IsMoment('start')
  from?: string;

  @ApiPropertyOptional({ description: 'Only those created at or before this time, or on or before this date.' })
  @IsMoment('end')
  to?: string;
}

export class AdminGamesQuery extends CreatedQuery {
  @IsSearch('the game’s name or a player’s')
  q?: string;

  @ApiPropertyOptional({ description: 'Only hidden games, or only those that are not.' })
  @Transform(toFlag)
  @IsBoolean()
  hidden?: boolean;

  @ApiPropertyOptional({ description: 'Only games with this access.' })
  @IsIn(ACCESSES)
  access?: (typeof ACCESSES)[number];

  @ApiPropertyOptional({ description: 'Only games with one of these statuses.' })
  @Transform(toList)
  @IsIn(STATUSES, { each: true })
  status?: Status[];
}

export class AdminClubsQuery extends CreatedQuery {
  @IsSearch('the club’s name, or all of them in one member’s')
  q?: string;

  @ApiPropertyOptional({ description: 'Only clubs with this access.' })
  @IsIn(CLUB_ACCESSES)
  access?: Club['access'];
}
