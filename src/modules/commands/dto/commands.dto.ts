import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsBoolean, IsDefined, IsIn, IsInt, Max, Min } from 'class-validator';
import {
  BOTS,
  DIE_FACES,
  ELECTIONS,
  MAX_BALANCE,
  MAX_PLAYERS,
  THING_TYPES,
  type ThingType,
  type BotKind,
  type CommandOf,
  type Election,
  type PostedCommand,
} from '../../../domain/index.js';
import type { DtoClass } from '../../../http/validation/fields.js';
import { IsLine, LARGEST } from '../../../http/validation/validators.js';

type CommandType = PostedCommand['type'];
export type SentCommand = PostedCommand & { expectedVersion?: number };

const MAX_ID_LENGTH = 64;

export const COMMAND_DTOS = new Map<CommandType, DtoClass<SentCommand>>();

/** Makes a class the DTO of a command type. It compiles only if the class has that command's fields. */
function Command<T extends CommandType>(type: T, description: string): (dto: DtoClass<CommandOf<T>>) => void {
  return (dto) => {
    const asField = applyDecorators(ApiProperty({ description: 'Which command this is.' }), IsDefined(), IsIn([type]));
    asField(dto.prototype as object, 'type');
    ApiSchema({ name: dto.name.replace(/Dto$/, 'Command'), description })(dto);
    COMMAND_DTOS.set(type, dto as DtoClass<SentCommand>);
  };
}

abstract class CommandDto<T extends CommandType> {
  type!: T;

  @ApiPropertyOptional({ description: 'Refuse with `stale-version` unless the game is at this version.' })
  @IsInt()
  @Min(0)
  @Max(LARGEST)
  expectedVersion?: number;
}

abstract class SeatCommandDto<T extends CommandType> extends CommandDto<T> {
  @ApiPropertyOptional({ description: 'For the banker of a table game: the seat to act for.' })
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  seat?: number;
}

abstract class PlotCommandDto<T extends CommandType> extends SeatCommandDto<T> {
  @ApiProperty({ description: "The plot's square." })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(LARGEST)
  square!: number;
}

abstract class ShareCommandDto<T extends CommandType> extends SeatCommandDto<T> {
  @ApiProperty({ description: "The share's id in the edition." })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  share!: string;
}

abstract class AmountCommandDto<T extends CommandType> extends SeatCommandDto<T> {
  @ApiProperty({ description: 'Whole kroner.' })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(LARGEST)
  amount!: number;
}

@Command('start', 'Host, in the lobby: begins the game.')
export class StartDto extends CommandDto<'start'> {
  @ApiPropertyOptional({ description: 'Who begins. Default: the lowest seat.' })
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  firstSeat?: number;

  @ApiPropertyOptional({
    description: 'Each player throws one die for the first turn, and ties throw again. Not with `firstSeat`.',
  })
  @IsBoolean()
  byDice?: boolean;
}

@Command('remove-player', 'Host, in the lobby: frees a seat and ends its token.')
export class RemovePlayerDto extends CommandDto<'remove-player'> {
  @ApiProperty({ description: 'Whom to remove.' })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  seat!: number;
}

@Command('cancel', 'Host, in the lobby: cancels the game.')
export class CancelDto extends CommandDto<'cancel'> {}

@Command('finish', 'Host, in a table game or with `hostControls`: ends the game and scores it (G7).')
export class FinishDto extends CommandDto<'finish'> {}

@Command('undo', 'Banker of a table game: takes back the latest command of play that is not yet undone.')
export class UndoDto extends CommandDto<'undo'> {}

@Command('leave', 'In the lobby: gives up the seat and its token.')
export class LeaveDto extends SeatCommandDto<'leave'> {}

@Command('resign', 'At any moment of play: goes out as by a bankruptcy (R14).')
export class ResignDto extends SeatCommandDto<'resign'> {}

@Command('roll', 'Throws for the move, or in jail for doubles.')
export class RollDto extends SeatCommandDto<'roll'> {}

@Command('end-turn', 'Passes play on.')
export class EndTurnDto extends SeatCommandDto<'end-turn'> {}

@Command('pass', "Declines an offer, ends a director's dealings before a member's roll, or serves a turn in jail.")
export class PassDto extends SeatCommandDto<'pass'> {}

@Command('choose', 'Answers a `choice`.')
export class ChooseDto extends SeatCommandDto<'choose'> {
  @ApiProperty({ description: 'One of the `options`.' })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  option!: string;
}

@Command('buy-car', 'Before the roll: buys a car (R1).')
export class BuyCarDto extends SeatCommandDto<'buy-car'> {}

@Command('sell-car', 'Sells the car, where the house rule `carBuyBack` allows.')
export class SellCarDto extends SeatCommandDto<'sell-car'> {}

@Command('buy-plot', 'In the bank, before the roll: buys a plot (R2).')
export class BuyPlotDto extends PlotCommandDto<'buy-plot'> {}

@Command('sell-plot', 'Sells a plot back to the bank (R5).')
export class SellPlotDto extends PlotCommandDto<'sell-plot'> {}

@Command('build', 'On a building square, or with a permit: builds on a plot (R3).')
export class BuildDto extends PlotCommandDto<'build'> {}

@Command('mortgage', 'Borrows on a plot (R5).')
export class MortgageDto extends PlotCommandDto<'mortgage'> {}

@Command('redeem', 'Before the roll: pays off a mortgage (R5).')
export class RedeemDto extends PlotCommandDto<'redeem'> {}

@Command('buy-share', 'In the bank, before the roll: buys a share (R2).')
export class BuyShareDto extends ShareCommandDto<'buy-share'> {}

@Command('sell-share', 'Sells a share back to the bank (R5).')
export class SellShareDto extends ShareCommandDto<'sell-share'> {}

@Command('buy-bond', 'Takes a `bond-offer` (R4).')
export class BuyBondDto extends SeatCommandDto<'buy-bond'> {
  @ApiProperty({ description: "The bond's number." })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(LARGEST)
  number!: number;
}

@Command('take-note', 'Takes a `note-offer` (R6).')
export class TakeNoteDto extends SeatCommandDto<'take-note'> {}

@Command('deposit', 'In the bank: pays cash in (R7).')
export class DepositDto extends AmountCommandDto<'deposit'> {}

@Command('withdraw', 'In the bank: takes cash out (R7).')
export class WithdrawDto extends AmountCommandDto<'withdraw'> {}

@Command('demand-sale', 'Before the roll: makes the other owners in a group sell their plots to the bank (R15).')
export class DemandSaleDto extends SeatCommandDto<'demand-sale'> {
  @ApiProperty({ description: "The group's id in the edition." })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  group!: string;
}

@Command('propose-syndicate', 'Before the roll: proposes a syndicate, and joins it (S1).')
export class ProposeSyndicateDto extends SeatCommandDto<'propose-syndicate'> {
  @ApiProperty({ description: 'How the director is chosen.' })
  @IsDefined()
  @IsIn(ELECTIONS)
  election!: Election;
}

@Command('join-syndicate', 'Takes a `syndicate-offer` (S1).')
export class JoinSyndicateDto extends SeatCommandDto<'join-syndicate'> {}

@Command('vote', 'Votes for a director (S2).')
export class VoteDto extends SeatCommandDto<'vote'> {
  @ApiProperty({ description: "A member's seat." })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  candidate!: number;
}

@Command('use-salary', 'Director, when the syndicate has nothing else left: uses the salary for its debt (S7).')
export class UseSalaryDto extends SeatCommandDto<'use-salary'> {}

@Command('enter-dice', 'Table games: tells what the dice showed.')
export class EnterDiceDto extends SeatCommandDto<'enter-dice'> {
  @ApiProperty({ description: 'As many as `awaiting.count`.' })
  @IsDefined()
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(2)
  @IsInt({ each: true })
  @Min(1, { each: true })
  @Max(DIE_FACES, { each: true })
  dice!: number[];
}

@Command('enter-card', 'Table games: tells which card was drawn.')
export class EnterCardDto extends SeatCommandDto<'enter-card'> {
  @ApiProperty({ description: "The card's id in the edition." })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  card!: string;
}

@Command('play-card', 'In the turn: plays a tip that was kept by a `keep` effect (R9).')
export class PlayCardDto extends SeatCommandDto<'play-card'> {
  @ApiProperty({ description: "The card's id in the edition." })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  card!: string;
}

const IsSeat = (): PropertyDecorator => applyDecorators(IsInt(), Min(1), Max(MAX_PLAYERS));

@Command('adjust-money', 'Banker, during a `manual` choice: moves cash. What a player is to pay is a debt (R14).')
export class AdjustMoneyDto extends CommandDto<'adjust-money'> {
  @ApiPropertyOptional({ description: 'The seat that pays. Default: the bank.' })
  @IsSeat()
  from?: number;

  @ApiPropertyOptional({ description: 'The seat that is paid. Default: the bank.' })
  @IsSeat()
  to?: number;

  @ApiProperty({ description: 'Whole kroner.' })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(MAX_BALANCE)
  amount!: number;
}

@Command('adjust-piece', 'Banker, during a `manual` choice: puts a piece on a square. It frees a prisoner.')
export class AdjustPieceDto extends CommandDto<'adjust-piece'> {
  @ApiProperty({ description: 'Whose piece.' })
  @IsDefined()
  @IsSeat()
  seat!: number;

  @ApiProperty({ description: 'Where to.' })
  @IsDefined()
  @IsInt()
  @Min(1)
  @Max(LARGEST)
  square!: number;

  @ApiPropertyOptional({ description: 'Whether it is a landing, with rent, effects and lap. Default: false.' })
  @IsBoolean()
  land?: boolean;
}

@Command('adjust-holding', 'Banker, during a `manual` choice: hands over a share, plot, building or bond, unpaid.')
export class AdjustHoldingDto extends CommandDto<'adjust-holding'> {
  @ApiProperty({ description: 'What kind of thing.' })
  @IsDefined()
  @IsIn(THING_TYPES)
  thing!: ThingType;

  @ApiProperty({ description: "A share's id, or the number of a square or a bond, as a text." })
  @IsDefined()
  @IsLine(1, MAX_ID_LENGTH)
  id!: string;

  @ApiPropertyOptional({ description: "The seat that gets it: for a building, the plot's owner. Default: the bank." })
  @IsSeat()
  to?: number;
}

@Command('pause', 'Host, with `hostControls`: stops both clocks and the bots. Moves then get `game-paused`.')
export class PauseDto extends CommandDto<'pause'> {}

@Command('resume', 'Host, with `hostControls`: ends a pause. The clocks go on with the time that was left.')
export class ResumeDto extends CommandDto<'resume'> {}

@Command('stand-in', 'A player, or the host with `hostControls`: lets a bot play the seat until `take-over`.')
export class StandInDto extends CommandDto<'stand-in'> {
  @ApiProperty({ description: 'The bot that plays.' })
  @IsDefined()
  @IsIn(BOTS)
  bot!: BotKind;

  @ApiPropertyOptional({ description: 'For the host: whose seat.' })
  @IsInt()
  @Min(1)
  @Max(MAX_PLAYERS)
  seat?: number;
}

@Command('take-over', 'Ends a stand-in, or being away.')
export class TakeOverDto extends SeatCommandDto<'take-over'> {}
