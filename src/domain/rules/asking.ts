import { isPaused } from '../model/attendance.js';
import type { ControlScene, Scene } from '../model/command-rule.js';
import { MAX_CONTROLS } from '../model/limits.js';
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

export function unpaused({ state }: Game): Refusal | null {
  return isPaused(state) ? { code: 'game-paused' } : null;
}

export function asControllingHost({ state, actor }: ControlScene): Refusal | null {
  if (actor !== 'host') return { code: 'forbidden', needs: 'host' };
  return state.setup.hostControls ? null : { code: 'no-host-controls' };
}

/** Each sender has a count of their own, so nobody can use up another's. */
export function withinControls({ state, actor }: ControlScene): Refusal | null {
  const used = state.attendance.controlsUsed[actor] ?? 0;
  return used < MAX_CONTROLS ? null : { code: 'too-many-controls', max: MAX_CONTROLS };
}

export function stillIn(game: Game, seat: number): Refusal | null {
  return inPlay(game) ?? (isIn(playerAt(game.state, seat)) ? null : { code: 'player-out', rule: 'R14' });
}

/** Refuses unless this seat is being asked a question of one of these kinds. */
export function whenAsked(scene: Scene, kinds: readonly QuestionKind[], rule: RuleId): Refusal | null {
  const { awaiting } = scene.state;
  if (!awaiting) return inPlay(scene);
  if (isPaused(scene.state)) return unpaused(scene);
  if (awaiting.seat !== scene.seat)
    return stillIn(scene, scene.seat) ?? { code: 'not-your-turn', rule: 'G5', seat: awaiting.seat };
  return kinds.includes(awaiting.kind) ? null : { code: 'wrong-moment', rule, awaiting: awaiting.kind };
}
