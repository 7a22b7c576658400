import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsDefined } from 'class-validator';
import { DEFAULT_LISTING, MAX_PAGE } from '../../../http/paging.js';
import { IsCount, IsLine } from '../../../http/validation/validators.js';

export class EntriesQuery {
  @ApiPropertyOptional({ description: `The most items to give. Default ${DEFAULT_LISTING}.` })
  @IsCount(1, MAX_PAGE)
  limit?: number;

  @ApiPropertyOptional({ description: 'The `next` of the page before, or a plain index.' })
  @IsCount(0)
  after?: number;

  @ApiPropertyOptional({ description: 'Only the entries of the game whose id has this SHA-256, in hex.' })
  @IsLine(64, 64)
  gameHash?: string;
}

export class ProofQuery {
  @ApiProperty({ description: 'The index of the entry.' })
  @IsDefined()
  @IsCount(0)
  index!: number;

  @ApiProperty({ description: 'The size of the checkpoint that the proof is to lead to.' })
  @IsDefined()
  @IsCount(1)
  size!: number;
}

export class ConsistencyQuery {
  @ApiProperty({ description: 'The size of the earlier checkpoint.' })
  @IsDefined()
  @IsCount(0)
  from!: number;

  @ApiProperty({ description: 'The size of the later checkpoint.' })
  @IsDefined()
  @IsCount(0)
  to!: number;
}
