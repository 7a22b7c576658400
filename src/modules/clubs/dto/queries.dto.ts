import { applyDecorators } from '@nestjs/common';
import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsArray, IsIn } from 'class-validator';
import { MAX_NAME_LENGTH, STATUSES, type Status } from '../../../domain/index.js';
import type { Format } from '../../../http/format.js';
import { ListingQuery } from '../../../http/paging.dto.js';
import { toList, toName } from '../../../http/validation/transforms.js';
import { IsLine } from '../../../http/validation/validators.js';
import { MAX_ID_LENGTH, MAX_REF_LENGTH } from './bodies.dto.js';

function IsSeason(): PropertyDecorator {
  const description = 'Only the games of this season, spelt as they have it.';
  return applyDecorators(ApiPropertyOptional({ description }), Transform(toName), IsLine(1, MAX_NAME_LENGTH));
}

export class SeasonQuery {
  @IsSeason()
  season?: string;
}

export class MembersQuery extends ListingQuery {
  @ApiPropertyOptional({ description: 'Only the member with just this `ref`. Needs the club token.' })
  @IsLine(1, MAX_REF_LENGTH)
  ref?: string;
}

export class ClubGamesQuery extends ListingQuery {
  @ApiPropertyOptional({ description: 'Only games where the member with this id has a seat.' })
  @IsLine(1, MAX_ID_LENGTH)
  member?: string;

  @ApiPropertyOptional({ description: 'Only games whose open question is for the member with this id.' })
  @IsLine(1, MAX_ID_LENGTH)
  awaiting?: string;

  @ApiPropertyOptional({ description: 'Only games with one of these statuses.' })
  @Transform(toList)
  @IsArray()
  @IsIn(STATUSES, { each: true })
  status?: Status[];

  @IsSeason()
  season?: string;
}

export class LeagueQuery extends ListingQuery {
  @IsSeason()
  season?: string;

  @ApiPropertyOptional({
    description:
      '`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for: all of the table unless `limit` is given.',
  })
  @IsIn(['json', 'csv'])
  format?: Format;
}
