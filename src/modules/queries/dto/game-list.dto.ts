import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsBoolean, IsIn } from 'class-validator';
import { MAX_NAME_LENGTH, STATUSES, type Status } from '../../../domain/index.js';
import { IsFormat, type Format } from '../../../http/format.js';
import { ListingQuery } from '../../../http/paging.dto.js';
import { MAX_PAGE } from '../../../http/paging.js';
import { toFlag, toList, toName } from '../../../http/validation/transforms.js';
import { IsLine, IsMoment } from '../../../http/validation/validators.js';
import type { GameFilter } from '../game-list.sql.js';

const MAX_SEARCH_LENGTH = 80;

export class GameListQuery extends ListingQuery implements GameFilter {
  @ApiPropertyOptional({
    description: 'Only games with one of these statuses.',
  })
  @Transform(toList)
  @IsIn(STATUSES, { each: true })
  status?: Status[];

  @ApiPropertyOptional({ description: 'Only games with this access. Anyone can join an `open` one.' })
  @IsIn(['public', 'open'])
  access?: GameFilter['access'];

  @ApiPropertyOptional({ description: 'With `true`, only lobbies that have a free seat and have not expired.' })
  @Transform(toFlag)
  @IsBoolean()
  free?: boolean;

  @ApiPropertyOptional({ description: 'Only forks, only imports, or only games that are neither.' })
  @IsIn(['none', 'fork', 'import'])
  origin?: GameFilter['origin'];

  @ApiPropertyOptional({
    description:
      "Only games where each of these words is found in a word of the game's or a player's name. Case and accents do not count, and æ, ø and å may be typed as ae, oe and aa, or as a, o and a.",
  })
  @IsLine(1, MAX_SEARCH_LENGTH)
  q?: string;

  @ApiPropertyOptional({ description: 'Only games with a player of this name, whatever its case.' })
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  player?: string;

  @ApiPropertyOptional({
    description:
      'Only games created at or after this time, which needs a zone but no seconds, or on or after this date in UTC.',
  })
  @IsMoment('start')
  from?: string;

  @ApiPropertyOptional({ description: 'Only games created at or before this time, or on or before this date.' })
  @IsMoment('end')
  to?: string;

  @IsFormat(`It has ${MAX_PAGE} games unless \`limit\` is given, and \`next\` in its last row if more follow.`)
  format?: Format;
}
