import type { CommandRule, Scene } from '../model/command-rule.js';
import { cashAccount, depositAccount, type Purse } from '../model/holders.js';
import { MAX_BANKINGS_PER_TURN } from '../model/limits.js';
import type { Play } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { rulesOf } from '../model/rules-versions.js';
import { cashOf, depositOf } from '../model/seats.js';
import type { QuestionKind } from '../model/steps.js';
import type { RuleId } from '../model/transfer.js';
import { affordable, IN_TURN, IN_TURN_OR_DEBT, inBank, isFlooding, isRaisingMoney, mayDeal } from './dealings.js';

/** G5: meeting a debt is not counted. */
function mayBank(scene: Scene, moments: readonly QuestionKind[]): Refusal | null {
  const refusal = mayDeal(scene, moments, 'R7') ?? inBank(scene, 'R7');
  if (refusal || isRaisingMoney(scene) || (scene.state.tally.bankings ?? 0) < MAX_BANKINGS_PER_TURN) return refusal;
  return { code: 'too-many-dealings', rule: 'G5', max: MAX_BANKINGS_PER_TURN, of: 'banking' };
}

function countBanking(play: Play, scene: Scene): void {
  if (isRaisingMoney(scene) || !rulesOf(play.state).dealingsAreLimitedEverywhere) return;
  play.tally.bankings = (play.tally.bankings ?? 0) + 1;
}

export const deposit: CommandRule<'deposit'> = {
  gate: (scene) => mayBank(scene, IN_TURN),
  check: (scene, { amount }) => affordable(scene, amount, 'R7'),
  candidates: ({ state, purse }) => [{ type: 'deposit', amount: Math.max(1, cashOf(state, purse)) }],
  cashChange: (_scene, { amount }) => -amount,
  range: ({ state, purse }) => ({ field: 'amount', min: 1, max: cashOf(state, purse) }),
  apply(play, { amount }, scene) {
    countBanking(play, scene);
    play.transfer(cashAccount(scene.purse), depositAccount(scene.purse), amount, { reason: 'deposit', rule: 'R7' });
  },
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
  gate: (scene) => mayBank(scene, IN_TURN_OR_DEBT),
  check(scene, { amount }) {
    const available = depositOf(scene.state, scene.purse);
    if (amount > available) return { code: 'insufficient-deposit', rule: 'R7', available };
    const min = leastWithdrawal(scene);
    return amount < min ? { code: 'withdrawal-too-small', min } : null;
  },
  candidates: (scene) => [{ type: 'withdraw', amount: usefulWithdrawal(scene) }],
  cashChange: (_scene, { amount }) => amount,
  range: (scene) => ({ field: 'amount', min: leastWithdrawal(scene), max: depositOf(scene.state, scene.purse) }),
  apply(play, { amount }, scene) {
    countBanking(play, scene);
    takeFromDeposit(play, scene.purse, amount, 'R7');
  },
};
