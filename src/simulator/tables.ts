import { between, oneOf, type Random } from '../bots/policy.js';
import { Board, houseRulesBy, MAX_PLAYERS, MIN_PLAYERS, mostIn, usualIn } from '../domain/index.js';
import type { Edition, HouseRules } from '../domain/index.js';
import { generateEdition } from './generate-edition.js';
import { times } from './generate-effects.js';
import type { Table } from './play-game.js';
import { seededRandom } from './seeded.js';
import { someTiming } from './timing.js';

/** The bots that a mixed table draws from. `expert` would take most of the time. */
const MIXED = ['random', 'cautious', 'investor'] as const;

const RESIGN_CHANCE = 0.01;
const SEATING_STREAM = 1;
const TIMING_STREAM = 3;
const TIMED_IF_MIXED = 50;

/** A run of games. Game n has the seed `seed + n`, and that seed alone decides all that varies. */
export interface Plan {
  games: number;
  seed: number;
  rounds: number;
  board: Board;
  bots: Table['players'];
  rules: Partial<HouseRules>;
  rulesVersion?: number;
  /** Moves the bots one seat on for each game. */
  rotate: boolean;
  /** Draws the number of players, the bots and the house rules that `rules` leaves open. */
  mixed: boolean;
  /** The percentage of games on a generated edition. */
  generated: number;
  /** The percentage of games in which players resign at random moments. */
  resignations: number;
  /** The percentage of games in which time passes. If absent, half of mixed games and no others. */
  timed?: number;
}

/** A number is none, the usual, or some times that. */
export function someRules(random: Random, edition: Edition): HouseRules {
  return houseRulesBy((rule) => {
    if ('choices' in rule) return oneOf(random, rule.choices);
    if (!('max' in rule)) return random() < 0.5;
    const most = mostIn(edition, rule);
    const usual = rule.usual(edition);
    if (usual === 0) return oneOf(random, [0, between(random, 0, most)]);
    return Math.min(most, usual * oneOf(random, [0, 1, 1, 3, 10, 100]));
  });
}

/** A generated edition may allow less than the one that a rule was meant for. */
function fittedTo(edition: Edition, rules: Partial<HouseRules>): HouseRules {
  return houseRulesBy((rule, name) => {
    const value = rules[name] ?? usualIn(edition, name);
    return 'max' in rule ? Math.min(Number(value), mostIn(edition, rule)) : value;
  });
}

export function tableFor(plan: Plan, seed: number): Table {
  const random = seededRandom(seed, SEATING_STREAM);
  const resignChance = random() * 100 < plan.resignations ? RESIGN_CHANCE : 0;
  const board = random() * 100 < plan.generated ? new Board(generateEdition(random, plan)) : plan.board;
  const bots = plan.mixed ? times(between(random, MIN_PLAYERS, MAX_PLAYERS), () => oneOf(random, MIXED)) : plan.bots;
  const shift = plan.rotate ? seed % bots.length : 0;
  const rules = fittedTo(board.edition, { ...(plan.mixed && someRules(random, board.edition)), ...plan.rules });
  const forTiming = seededRandom(seed, TIMING_STREAM);
  const isTimed = forTiming() * 100 < (plan.timed ?? (plan.mixed ? TIMED_IF_MIXED : 0));
  return {
    seed,
    board,
    players: [...bots.slice(shift), ...bots.slice(0, shift)],
    rounds: plan.rounds,
    rules,
    rulesVersion: plan.rulesVersion,
    resignChance,
    timing: isTimed ? someTiming(forTiming, bots.length, plan.rounds) : undefined,
  };
}
