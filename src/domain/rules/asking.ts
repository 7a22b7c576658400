import type { Scene } from '../model/command-rule.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { isIn, playerAt } from '../model/seats.js';
import type { QuestionKind } from '../model/steps.js';
import type { RuleId } from '../model/transfer.js';

export function inLobby({ state }: Game): Refusal | null {
  if (state.status === 'lobby') return null;
  return state.status === 'playing' ? { code: 'game-already-started' } : { code: 'game-over', status: state.status };
}

export function inPlay({ state }: Game): Refusal | null {
  if (state.status === 'playing') return null;
  return state.status === 'lobby' ? { code: 'game-not-started' } : { code: 'game-over', status: state.status };
}

export function atTable({ state }: Game): Refusal | null {
  return state.setup.chance === 'table' ? null : { code: 'not-a-table-game' };
}

export function stillIn(scene: Scene): Refusal | null {
  return inPlay(scene) ?? (isIn(playerAt(scene.state, scene.seat)) ? null : { code: 'player-out', rule: 'R14' });
}

/** Refuses unless this seat is being asked a question of one of these kinds. */
export function whenAsked(scene: Scene, kinds: readonly QuestionKind[], rule: RuleId): Refusal | null {
  const { awaiting } = scene.state;
  if (!awaiting) return inPlay(scene);
  if (awaiting.seat !== scene.seat) return stillIn(scene) ?? { code: 'not-your-turn', rule: 'G5', seat: awaiting.seat };
  return kinds.includes(awaiting.kind) ? null : { code: 'wrong-moment', rule, awaiting: awaiting.kind };
}
