import type { Scene } from '../model/command-rule.js';
import { MAX_DEALINGS_PER_TURN } from '../model/limits.js';
import type { Game, Play } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { rulesOf } from '../model/rules-versions.js';
import { cashOf, deciderFor } from '../model/seats.js';
import type { Player } from '../model/state.js';
import type { QuestionKind } from '../model/steps.js';
import type { RuleId } from '../model/transfer.js';
import { whenAsked } from './asking.js';
import { isClosed } from './news.js';

// G5: when each dealing is allowed.
export const BEFORE_ROLL: readonly QuestionKind[] = ['roll', 'direct'];
export const IN_TURN: readonly QuestionKind[] = [...BEFORE_ROLL, 'end-turn'];
export const IN_TURN_OR_DEBT: readonly QuestionKind[] = [...IN_TURN, 'raise-money'];

export function isRaisingMoney({ state }: Game): boolean {
  return state.awaiting?.kind === 'raise-money';
}

export function isFlooding({ state, byBanker }: Scene, count: number): boolean {
  if (count < MAX_DEALINGS_PER_TURN) return false;
  return state.setup.chance === 'server' || (rulesOf(state).dealingsAreLimitedEverywhere && !byBanker);
}

export function mayDeal(scene: Scene, moments: readonly QuestionKind[], rule: RuleId): Refusal | null {
  const refusal = whenAsked(scene, moments, rule);
  if (refusal) return refusal;
  const director = deciderFor(scene.state, scene.seat);
  if (director !== scene.seat) return { code: 'director-decides', rule: 'S5', director };
  if (isRaisingMoney(scene) || !isFlooding(scene, scene.state.tally.dealings)) return null;
  return { code: 'too-many-dealings', max: MAX_DEALINGS_PER_TURN };
}

export function countDealing(play: Play): void {
  if (isRaisingMoney(play)) play.tally.raisings += 1;
  else play.tally.dealings += 1;
}

export function isInBank(game: Game, { square }: Player): boolean {
  return game.board.square(square).bank !== undefined && !isClosed(game, square);
}

export function inBank(scene: Scene, rule: RuleId): Refusal | null {
  return isInBank(scene, scene.piece) ? null : { code: 'not-in-bank', rule, square: scene.piece.square };
}

export function affordable({ state, purse }: Scene, needed: number, rule: RuleId): Refusal | null {
  const available = cashOf(state, purse);
  return needed <= available ? null : { code: 'insufficient-cash', rule, needed, available };
}
