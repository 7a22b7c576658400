import { ApiPropertyOptional } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsArray, IsIn } from 'class-validator';
import { ACCOUNTS, PURSES, REASONS, type Account, type Holder, type Reason } from '../../../domain/index.js';
import { IsFormat, type Format } from '../../../http/format.js';
import { LogPageQuery } from '../../../http/paging.dto.js';
import { toList } from '../../../http/validation/transforms.js';
import { IsCount } from '../../../http/validation/validators.js';

export class LedgerQuery extends LogPageQuery {
  @ApiPropertyOptional({ description: 'Only transfers to or from this account, with its `balance` after each.' })
  @IsIn(ACCOUNTS)
  account?: Account;

  @ApiPropertyOptional({ description: "Only transfers to or from this holder's cash or deposit." })
  @IsIn([...PURSES, 'bank'])
  holder?: Holder;

  @ApiPropertyOptional({ description: 'Only transfers with one of these reasons.' })
  @Transform(toList)
  @IsArray()
  @IsIn(REASONS, { each: true })
  reason?: Reason[];

  @ApiPropertyOptional({ description: 'Only transfers from this version on.' })
  @IsCount(0)
  fromVersion?: number;

  @ApiPropertyOptional({ description: 'Only transfers up to this version.' })
  @IsCount(0)
  toVersion?: number;

  @IsFormat('All of the ledger, unless `limit` is given.')
  format?: Format;
}
