import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsBoolean, IsDefined, IsIn, IsOptional } from 'class-validator';
import { MAX_NAME_LENGTH, MAX_PLAYERS } from '../../../domain/index.js';
import { toName } from '../../../http/validation/transforms.js';
import { IsLine } from '../../../http/validation/validators.js';
import { CLUB_ACCESSES, type Club } from '../../auth/club.js';
import { NewGameDto } from '../../games/dto/new-game.dto.js';

export const MAX_REF_LENGTH = 200;
export const MAX_ID_LENGTH = 64;

@ApiSchema({ name: 'NewClub' })
export class NewClubDto {
  @ApiProperty({ description: 'The club’s name. It must be visible, and have no bidi control.' })
  @IsDefined()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name!: string;

  @ApiPropertyOptional({
    description:
      '`public`: anyone who has its id reads its table, its games that are not private, and the members who have played in those. ' +
      '`private` (default): 404 without one of its tokens, and its games are private unless they say otherwise.',
  })
  @IsIn(CLUB_ACCESSES)
  access?: Club['access'];
}

@ApiSchema({ name: 'NewClubMember' })
export class NewMemberDto {
  @ApiProperty({ description: 'What the club’s games call the person. Two members may have the same name.' })
  @IsDefined()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name!: string;

  @ApiPropertyOptional({
    description:
      'Your own id for the person, which only the club token sees. If a member has it already, the answer is 409 `member-exists`, with that `member`.',
  })
  @IsOptional()
  @IsLine(1, MAX_REF_LENGTH)
  ref?: string | null;
}

@ApiSchema({ name: 'ClubMemberChange' })
export class MemberChangeDto {
  @ApiProperty({ description: 'What the club’s games call the person from now on, the earlier games too.' })
  @IsDefined()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name!: string;
}

@ApiSchema({ name: 'NewClubToken' })
export class NewClubTokenDto {
  @ApiPropertyOptional({ description: 'The id of the member whose token to replace. Without it, the club token.' })
  @IsLine(1, MAX_ID_LENGTH)
  member?: string;

  @ApiPropertyOptional({
    description:
      '`watch` gives that holder a token that can only read the club and its games, also as `?token=`. ' +
      'It replaces the holder’s earlier watch token and no other, and dies with the holder’s own token.',
  })
  @IsIn(['watch'])
  role?: 'watch';

  @ApiPropertyOptional({
    description:
      'With a member’s own token: adds a token for another device, and ends none. A member has at most 10. ' +
      'The organiser counts as having seen it if the organiser has seen the token that asks.',
  })
  @IsBoolean()
  keep?: boolean;
}

@ApiSchema({ name: 'NewClubGame' })
export class NewClubGameDto extends NewGameDto {
  @ApiPropertyOptional({
    description:
      'The ids of members to seat at once, in this order. Each can add `entropy` before the start, by posting it to the game’s `/players`.',
  })
  @IsArray()
  @ArrayMinSize(0)
  @ArrayMaxSize(MAX_PLAYERS)
  @IsLine(1, MAX_ID_LENGTH, { each: true })
  members?: string[];

  @ApiPropertyOptional({ description: 'Any name. Each season has a table of its own, beside that of all games.' })
  @IsOptional()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  season?: string | null;

  @ApiPropertyOptional({
    description:
      'Whether it counts in the table. Default true with the club token. A member’s token gets 403 for true.',
  })
  @IsBoolean()
  rated?: boolean;
}
