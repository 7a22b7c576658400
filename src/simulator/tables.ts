import { between, oneOf, type Random } from '../bots/policy.js';
import {
  Board,
  BOTS,
  DEPOSITS_FOR_DEBT,
  FORCED_SALES,
  MAX_PLAYERS,
  MAX_STARTING_CASH,
  MAX_SYNDICATES,
  MIN_PLAYERS,
} from '../domain/index.js';
import type { Edition, HouseRules } from '../domain/index.js';
import { generateEdition } from './generate-edition.js';
import { times } from './generate-effects.js';
import type { Table } from './play-game.js';
import type { PolicyName } from './policies.js';
import { seededRandom } from './seeded.js';

const RESIGN_CHANCE = 0.01;
const SEATING_STREAM = 1;

/** A run of games. Game n has the seed `seed + n`, and that seed alone decides all that varies. */
export interface Plan {
  games: number;
  seed: number;
  rounds: number;
  board: Board;
  bots: readonly PolicyName[];
  rules: Partial<HouseRules>;
  /** Moves the bots one seat on for each game. */
  rotate: boolean;
  /** Draws the number of players, the bots and the house rules that `rules` leaves open. */
  mixed: boolean;
  /** The percentage of games on a generated edition. */
  generated: number;
  /** The percentage of games in which players resign at random moments. */
  resignations: number;
}

export function someRules(random: Random, { startingCash, carPrice }: Edition): HouseRules {
  return {
    startingCash: Math.min(MAX_STARTING_CASH, startingCash * oneOf(random, [0, 1, 1, 3, 10, 100])),
    syndicates: oneOf(random, [0, 1, 2, MAX_SYNDICATES]),
    forcedSale: oneOf(random, FORCED_SALES),
    depositForDebt: oneOf(random, DEPOSITS_FOR_DEBT),
    winningBondReturns: random() < 0.5,
    carBuyBack: oneOf(random, [0, between(random, 0, carPrice)]),
  };
}

export function tableFor(plan: Plan, seed: number): Table {
  const random = seededRandom(seed, SEATING_STREAM);
  const resignChance = random() * 100 < plan.resignations ? RESIGN_CHANCE : 0;
  const board = random() * 100 < plan.generated ? new Board(generateEdition(random)) : plan.board;
  const bots = plan.mixed ? times(between(random, MIN_PLAYERS, MAX_PLAYERS), () => oneOf(random, BOTS)) : plan.bots;
  const shift = plan.rotate ? seed % bots.length : 0;
  const rules = { ...(plan.mixed && someRules(random, board.edition)), ...plan.rules };
  // A generated edition may have a cheaper car than the one that the rule was meant for.
  rules.carBuyBack = Math.min(rules.carBuyBack ?? 0, board.edition.carPrice);
  return {
    seed,
    board,
    players: [...bots.slice(shift), ...bots.slice(0, shift)],
    rounds: plan.rounds,
    rules,
    resignChance,
  };
}
