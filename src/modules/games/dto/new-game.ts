import { ApiSchema } from '@nestjs/swagger';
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
  MAX_ROUNDS,
  MAX_STARTING_CASH,
  MAX_SYNDICATES,
  MAX_TURN_SECONDS,
  type Access,
  type BotKind,
  type ChanceSource,
  type GameOptions,
  type HouseRules,
  type Join,
} from '../../../domain/index.js';
import { Field, flag, name, nested, oneOf, text, wholeNumber } from '../../../http/fields.js';

const optional = true;
const nullable = true;

@ApiSchema({
  name: 'EndOptions',
  description:
    'Counted from `start`; with both, whichever comes first. Null counts as absent, and a server game with neither lasts 150 minutes.',
})
export class EndDto {
  @Field(wholeNumber(1, MAX_MINUTES), { optional, nullable, description: 'The playing time.' })
  minutes?: number | null;

  @Field(wholeNumber(1, MAX_ROUNDS), { optional, nullable, description: 'The number of rounds.' })
  rounds?: number | null;
}

@ApiSchema({ name: 'HouseRuleOptions' })
export class HouseRulesDto implements Partial<HouseRules> {
  @Field(wholeNumber(0, MAX_STARTING_CASH), { optional, description: "Default: the edition's." })
  startingCash?: number;

  @Field(wholeNumber(0, MAX_SYNDICATES), { optional, description: 'How many may be formed. Default 1.' })
  syndicates?: number;

  @Field(oneOf(FORCED_SALES), { optional, description: 'Which rights of R15 hold. Default `both`.' })
  forcedSale?: HouseRules['forcedSale'];

  @Field(oneOf(DEPOSITS_FOR_DEBT), {
    optional,
    description: 'Whether a deposit can save a debtor who is outside the bank. Default `last-resort`.',
  })
  depositForDebt?: HouseRules['depositForDebt'];

  @Field(flag, { optional, description: 'Whether a winning bond goes back to the bank. Default true.' })
  winningBondReturns?: boolean;

  @Field(wholeNumber(0), {
    optional,
    description: 'What the bank pays for a car, up to its price. Default 0: no sale.',
  })
  carBuyBack?: number;
}

@ApiSchema({ name: 'NewGame' })
export class NewGameDto implements GameOptions {
  @Field(name(MAX_NAME_LENGTH), {
    optional,
    nullable,
    description: 'A name for the game list. It must be visible, and have no bidi control.',
  })
  name?: string | null;

  @Field(oneOf(ACCESSES), {
    optional,
    description:
      '`public` (default): listed, anyone reads, joining needs the invite. `open`: anyone joins too. ' +
      '`private`: unlisted, and 404 without one of its tokens.',
  })
  access?: Access;

  @Field(oneOf(CHANCES), {
    optional,
    description: '`server` (default) throws and draws by a committed seed. `table` waits for real dice and cards.',
  })
  chance?: ChanceSource;

  @Field(text(1, 64), { optional, description: "An edition's id. Default `standard`." })
  edition?: string;

  @Field(nested(EndDto), { optional, description: 'Default 150 minutes, and for a table game no end.' })
  end?: EndDto;

  @Field(wholeNumber(1, MAX_TURN_SECONDS), {
    optional,
    nullable,
    description:
      'The time for each question, after which the clock answers. Default 300, and for a table game null: none.',
  })
  turnSeconds?: number | null;

  @Field(wholeNumber(0, MAX_BOT_PAUSE_MS), {
    optional,
    description: 'How long a bot waits before each command, so that people can follow. Default 0, and at a table 2000.',
  })
  botPauseMs?: number;

  @Field(nested(HouseRulesDto), { optional, description: 'House rules.' })
  rules?: HouseRulesDto;
}

@ApiSchema({ name: 'NewPlayer' })
export class NewPlayerDto implements Omit<Join, 'type'> {
  @Field(name(MAX_NAME_LENGTH), {
    description:
      'Trimmed and normalised (NFC), visible, with no bidi control, and unlike the others in the game to look at, whatever its case.',
  })
  name!: string;

  @Field(text(0, MAX_ENTROPY_LENGTH), {
    optional,
    description:
      'Any line of text. It is mixed into every die and card, so the server cannot have picked a seed to suit itself.',
  })
  entropy?: string;

  @Field(oneOf(BOTS), { optional, description: 'Seats a bot. Needs the host token.' })
  bot?: BotKind;
}
