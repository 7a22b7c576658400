import type { CommandRule, Scene } from '../model/command-rule.js';
import { cashAccount, depositAccount, type Purse } from '../model/holders.js';
import type { Play } from '../model/play.js';
import { cashOf, depositOf } from '../model/seats.js';
import type { RuleId } from '../model/transfer.js';
import { affordable, inBank, IN_TURN, IN_TURN_OR_DEBT, isFlooding, mayDeal } from './dealings.js';

export const deposit: CommandRule<'deposit'> = {
  gate: (scene) => mayDeal(scene, IN_TURN, 'R7') ?? inBank(scene, 'R7'),
  check: (scene, { amount }) => affordable(scene, amount, 'R7'),
  candidates: ({ state, purse }) => [{ type: 'deposit', amount: Math.max(1, cashOf(state, purse)) }],
  cashChange: (_scene, { amount }) => -amount,
  range: ({ state, purse }) => ({ field: 'amount', min: 1, max: cashOf(state, purse) }),
  apply: (play, { amount }, { purse }) =>
    play.transfer(cashAccount(purse), depositAccount(purse), amount, { reason: 'deposit', rule: 'R7' }),
};

export function takeFromDeposit(play: Play, purse: Purse, amount: number, rule: RuleId): void {
  play.transfer(depositAccount(purse), cashAccount(purse), amount, { reason: 'withdrawal', rule });
}

/** What a debtor lacks, as far as the deposit goes; for anybody else, all of it. */
function usefulWithdrawal({ state, purse }: Scene): number {
  const saved = depositOf(state, purse);
  return Math.max(1, state.awaiting?.kind === 'raise-money' ? Math.min(saved, state.awaiting.shortfall) : saved);
}

/** Raising money has no limit on dealings, so a debt paid krone by krone could otherwise flood the log. */
function leastWithdrawal(scene: Scene): number {
  const { awaiting, tally } = scene.state;
  return awaiting?.kind === 'raise-money' && isFlooding(scene, tally.raisings) ? usefulWithdrawal(scene) : 1;
}

export const withdraw: CommandRule<'withdraw'> = {
  gate: (scene) => mayDeal(scene, IN_TURN_OR_DEBT, 'R7') ?? inBank(scene, 'R7'),
  check(scene, { amount }) {
    const available = depositOf(scene.state, scene.purse);
    if (amount > available) return { code: 'insufficient-deposit', rule: 'R7', available };
    const min = leastWithdrawal(scene);
    return amount < min ? { code: 'withdrawal-too-small', min } : null;
  },
  candidates: (scene) => [{ type: 'withdraw', amount: usefulWithdrawal(scene) }],
  cashChange: (_scene, { amount }) => amount,
  range: (scene) => ({ field: 'amount', min: leastWithdrawal(scene), max: depositOf(scene.state, scene.purse) }),
  apply: (play, { amount }, { purse }) => takeFromDeposit(play, purse, amount, 'R7'),
};
