import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import { IsBoolean, IsIn, IsInt, IsObject, IsOptional, Max, Min, ValidateNested } from 'class-validator';
import {
  ACCESSES,
  BOTS,
  CHANCES,
  DEPOSITS_FOR_DEBT,
  FORCED_SALES,
  MAX_BOT_PAUSE_MS,
  MAX_ENTROPY_LENGTH,
  MAX_MINUTES,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MAX_ROUNDS,
  MAX_STARTING_CASH,
  MAX_SYNDICATES,
  MAX_TURN_SECONDS,
  MIN_PLAYERS,
  RULES_VERSIONS,
  type Access,
  type BotKind,
  type ChanceSource,
  type GameOptions,
  type HouseRules,
  type Join,
} from '../../../domain/index.js';
import { toName } from '../../../http/validation/transforms.js';
import { IsLine, LARGEST } from '../../../http/validation/validators.js';

@ApiSchema({
  name: 'EndOptions',
  description:
    'Counted from `start`; with both, whichever comes first. Null counts as absent, and a server game with neither gets the default.',
})
class EndDto {
  @ApiPropertyOptional({ description: 'The playing time.' })
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(MAX_MINUTES)
  minutes?: number | null;

  @ApiPropertyOptional({ description: 'The number of rounds.' })
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(MAX_ROUNDS)
  rounds?: number | null;
}

@ApiSchema({ name: 'HouseRuleOptions' })
class HouseRulesDto implements Partial<HouseRules> {
  @ApiPropertyOptional({ description: "Default: the edition's." })
  @IsInt()
  @Min(0)
  @Max(MAX_STARTING_CASH)
  startingCash?: number;

  @ApiPropertyOptional({ description: 'How many may be formed. Default 1.' })
  @IsInt()
  @Min(0)
  @Max(MAX_SYNDICATES)
  syndicates?: number;

  @ApiPropertyOptional({ description: 'Which rights of R15 hold. Default `both`.' })
  @IsIn(FORCED_SALES)
  forcedSale?: HouseRules['forcedSale'];

  @ApiPropertyOptional({
    description: 'Whether a deposit can save a debtor who is outside the bank. Default `last-resort`.',
  })
  @IsIn(DEPOSITS_FOR_DEBT)
  depositForDebt?: HouseRules['depositForDebt'];

  @ApiPropertyOptional({ description: 'Whether a winning bond goes back to the bank. Default true.' })
  @IsBoolean()
  winningBondReturns?: boolean;

  @ApiPropertyOptional({ description: 'What the bank pays for a car, up to its price. Default 0: no sale.' })
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  carBuyBack?: number;
}

@ApiSchema({ name: 'NewGame' })
export class NewGameDto implements GameOptions {
  @ApiPropertyOptional({ description: 'A name for the game list. It must be visible, and have no bidi control.' })
  @IsOptional()
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name?: string | null;

  @ApiPropertyOptional({
    description:
      '`public` (default): listed, anyone reads, joining needs the invite. `open`: anyone joins too. ' +
      '`private`: unlisted, and 404 without one of its tokens.',
  })
  @IsIn(ACCESSES)
  access?: Access;

  @ApiPropertyOptional({
    description: '`server` (default) throws and draws by a committed seed. `table` waits for real dice and cards.',
  })
  @IsIn(CHANCES)
  chance?: ChanceSource;

  @ApiPropertyOptional({ description: "An edition's id. Default `standard`." })
  @IsLine(1, 64)
  edition?: string;

  @ApiPropertyOptional({
    description:
      'Default 150 minutes; 120 rounds if `turnSeconds` is over 900 or, from version 3 of the rules, null; and for a table game no end.',
  })
  @Type(() => EndDto)
  @IsObject()
  @ValidateNested()
  end?: EndDto;

  @ApiPropertyOptional({
    description:
      'The most time for a question, after which the clock answers. A time bank may allow less. Default 300, and for a table game null: none.',
  })
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(MAX_TURN_SECONDS)
  turnSeconds?: number | null;

  @ApiPropertyOptional({
    description: 'How long a bot waits before each command, so that people can follow. Default 0, and at a table 2000.',
  })
  @IsInt()
  @Min(0)
  @Max(MAX_BOT_PAUSE_MS)
  botPauseMs?: number;

  @ApiPropertyOptional({ description: 'House rules. The edition’s `houseRules` come before the defaults named here.' })
  @Type(() => HouseRulesDto)
  @IsObject()
  @ValidateNested()
  rules?: HouseRulesDto;

  @ApiPropertyOptional({ description: 'The version of the rules, for the life of the game. Default: the newest.' })
  @IsInt()
  @IsIn(RULES_VERSIONS)
  rulesVersion?: number;

  @ApiPropertyOptional({
    description:
      'Lets the host pause, resume and finish, name stand-ins, and replace seat tokens. Default false, and at a table true.',
  })
  @IsBoolean()
  hostControls?: boolean;

  @ApiPropertyOptional({
    description: 'A turn ends by itself when nothing is left but selling, mortgaging and resigning. Default false.',
  })
  @IsBoolean()
  autoEndTurn?: boolean;

  @ApiPropertyOptional({
    description: 'Allows `/advice` during play, and `expert` as a stand-in. Default true, and in a rated game false.',
  })
  @IsBoolean()
  advice?: boolean;

  @ApiPropertyOptional({
    description:
      'The size of the table. The game starts by dice when the last seat is taken, unless it is rated. Without it, six can join and the host starts the game.',
  })
  @IsInt()
  @Min(MIN_PLAYERS)
  @Max(MAX_PLAYERS)
  seats?: number;
}

@ApiSchema({ name: 'NewPlayer' })
export class NewPlayerDto implements Partial<Omit<Join, 'type'>> {
  @ApiPropertyOptional({
    description:
      'Trimmed and normalised (NFC), visible, with no bidi control, and unlike the others in the game to look at, whatever its case. ' +
      'It is required, except with a member’s token, where the member’s own name is used instead.',
  })
  @Transform(toName)
  @IsLine(1, MAX_NAME_LENGTH)
  name?: string;

  @ApiPropertyOptional({
    description:
      'Any line of text. It is mixed into every die and card, so the server cannot have picked a seed to suit itself.',
  })
  @IsLine(0, MAX_ENTROPY_LENGTH)
  entropy?: string;

  @ApiPropertyOptional({ description: 'Seats a bot. Needs the host token.' })
  @IsIn(BOTS)
  bot?: BotKind;
}
