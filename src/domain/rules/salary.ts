import type { CommandRule } from '../model/command-rule.js';
import type { Play } from '../model/play.js';
import { mayDeal } from './dealings.js';
import { mayUseReserve } from './means.js';

/** S7: the whole salary becomes the syndicate's. */
export function takeSalary(play: Play): void {
  play.transfer('salary', 'syndicate:cash', play.state.balances.salary, { reason: 'salary', rule: 'S7' });
}

export const useSalary: CommandRule<'use-salary'> = {
  gate(scene) {
    const refusal = mayDeal(scene, ['raise-money'], 'S7');
    if (refusal) return refusal;
    const held = scene.purse === 'syndicate' && scene.state.balances.salary > 0;
    return held ? mayUseReserve(scene) : { code: 'no-salary', rule: 'S7' };
  },
  cashChange: ({ state }) => state.balances.salary,
  apply: takeSalary,
};
