import { DEPOSITS_FOR_DEBT, FORCED_SALES, type Edition } from '../edition/edition.js';
import { EDITION_LIMITS } from '../edition/limits.js';
import { MAX_STARTING_CASH, MAX_SYNDICATES } from './limits.js';

/** A printed amount that a rule may not exceed. */
interface Ceiling {
  name: string;
  of: (edition: Edition) => number;
}

/** A whole number from 0 to `max`; one of some words; or a flag. */
export type HouseRule = { meaning: string } & (
  | { max: number; ceiling?: Ceiling; usual: (edition: Edition) => number }
  | { choices: readonly string[]; usual: () => string }
  | { usual: () => boolean }
);

/** The type, the defaults, the simulator's flags and its random rules all follow from this table. */
const HOUSE_RULES = {
  startingCash: {
    meaning: 'what each player starts with',
    max: MAX_STARTING_CASH,
    usual: (edition: Edition) => edition.startingCash,
  },
  syndicates: { meaning: 'how many a game may have', max: MAX_SYNDICATES, usual: (): number => 1 },
  forcedSale: { meaning: 'what gives the right to one', choices: FORCED_SALES, usual: () => 'both' },
  depositForDebt: { meaning: 'its use outside the bank', choices: DEPOSITS_FOR_DEBT, usual: () => 'last-resort' },
  winningBondReturns: { meaning: 'whether a winning bond returns to the bank', usual: (): boolean => true },
  carBuyBack: {
    meaning: 'what the bank pays for a car',
    max: EDITION_LIMITS.sum,
    ceiling: { name: "the car's price", of: (edition: Edition) => edition.carPrice },
    usual: (): number => 0,
  },
} satisfies Record<string, HouseRule>;

type ValueOf<Rule extends HouseRule> = Rule extends { choices: readonly (infer Choice)[] }
  ? Choice
  : ReturnType<Rule['usual']>;

export type HouseRules = { [Name in keyof typeof HOUSE_RULES]: ValueOf<(typeof HOUSE_RULES)[Name]> };

export const EACH_HOUSE_RULE = Object.entries(HOUSE_RULES) as [keyof HouseRules, HouseRule][];

/** A full set, from a value for each rule. */
export function houseRulesBy(
  valueFor: (rule: HouseRule, name: keyof HouseRules) => HouseRules[keyof HouseRules] | string,
): HouseRules {
  return Object.fromEntries(EACH_HOUSE_RULE.map(([name, rule]) => [name, valueFor(rule, name)])) as HouseRules;
}

/** The most that a numeric rule may be in this edition. */
export function mostIn(edition: Edition, rule: Extract<HouseRule, { max: number }>): number {
  return rule.ceiling?.of(edition) ?? rule.max;
}

/** What a rule is unless the host names it: the edition's own default, or else the booklet's. */
export function usualIn(edition: Edition, name: keyof HouseRules): HouseRules[keyof HouseRules] | string {
  const defaults: Partial<HouseRules> = edition.houseRules ?? {};
  return defaults[name] ?? HOUSE_RULES[name].usual(edition);
}
