import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsDefined, IsIn, IsInt, Max, Min } from 'class-validator';
import { toName } from '../../../../http/validation/transforms.js';
import { IsLine, LARGEST } from '../../../../http/validation/validators.js';
import { FEED_TYPES, type FeedType } from '../../../games/announcements.js';

@ApiSchema({ name: 'NewWebhook' })
export class NewWebhookDto {
  @ApiProperty({ description: 'Where to POST the items: an http or https URL on a host that the operator allows.' })
  @Transform(toName)
  @IsDefined()
  @IsLine(1, 2000)
  url!: string;

  @ApiPropertyOptional({ description: 'Only items of these types, and `feed-restored`. Default: all.' })
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(FEED_TYPES.length)
  @IsIn(FEED_TYPES, { each: true })
  types?: FeedType[];

  @ApiPropertyOptional({
    description: "Begin after this position, such as a disabled webhook's. Default: where the feed ends now.",
  })
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  after?: number;
}
