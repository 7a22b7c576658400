import { BOT_POLICIES } from '../bots/index.js';
import { planner } from '../bots/planner.js';
import { INVESTOR } from '../bots/strategies.js';
import { greedy } from './greedy.js';

/** The bots, three investors that keep to one kind of investment to measure balance by, and a hunter of exploits. */
export const POLICIES = {
  ...BOT_POLICIES,
  'only-deposits': planner({ ...INVESTOR, plots: false, shares: false, daring: false, proposes: false }),
  'only-shares': planner({ ...INVESTOR, plots: false }),
  'only-plots': planner({ ...INVESTOR, shares: false }),
  greedy,
};

export type PolicyName = keyof typeof POLICIES;
export const POLICY_NAMES = Object.keys(POLICIES) as PolicyName[];

export function isPolicyName(name: string): name is PolicyName {
  return Object.hasOwn(POLICIES, name);
}
