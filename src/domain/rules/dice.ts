import type { EffectOf } from '../edition/effect.js';
import { sum } from '../edition/sums.js';
import type { CommandRule } from '../model/command-rule.js';
import { effectOf, effectSteps } from '../model/effect-steps.js';
import { DIE_FACES } from '../model/limits.js';
import type { Game, Play } from '../model/play.js';
import { inTurnFrom } from '../model/seats.js';
import type { EffectStep, Question, ThrowStep } from '../model/steps.js';
import { atTable, whenAsked } from './asking.js';
import { drawBonds } from './bonds.js';
import { foundSyndicate } from './founding.js';
import { tryForDoubles } from './jail.js';
import { castLot } from './lot.js';
import { moveByDice } from './movement.js';
import { payProfit } from './profit.js';
import { goFirst } from './turn.js';

function outcomeOf(game: Game, step: EffectStep, dice: readonly number[]): EffectStep[] {
  const { outcomes, doubles } = effectOf(game.board, step) as EffectOf<'throw'>;
  const pips = sum(dice, Number);
  const outcome = outcomes.find(({ from, to }) => from <= pips && pips <= to);
  return effectSteps(game, (dice[0] === dice[1] ? doubles : undefined) ?? outcome?.effects ?? [], step);
}

function obeyDice(play: Play, step: ThrowStep, dice: number[]): void {
  const { seat } = step;
  const pips = sum(dice, Number);
  play.emit('dice-thrown', { seat, dice, purpose: step.purpose });
  switch (step.purpose) {
    case 'move':
      return moveByDice(play, seat, dice);
    case 'jail-term':
      return play.emit('player-jailed', { seat, turns: pips });
    case 'jail-escape':
      return tryForDoubles(play, seat, dice);
    case 'profit':
      return payProfit(play, seat, step.perPip, dice);
    case 'bond-draw':
      return drawBonds(play, step, dice);
    case 'condition':
      return play.next(...(pips >= step.atLeast ? step.then : step.else));
    case 'outcome':
      return play.next(...outcomeOf(play, step.of, dice));
    case 'lot':
    case 'first-turn': {
      const winner = castLot(play, step, pips);
      if (winner !== null) (step.purpose === 'lot' ? foundSyndicate : goFirst)(play, winner);
    }
  }
}

/** Chance is one more party to ask: the seed answers at once, a table later. */
export function throwDice(play: Play, step: ThrowStep): Question | null {
  const { state } = play;
  const { chance } = play.given;
  // G9: a bond draw outlives the player who set it off.
  const [seat = step.seat] = step.purpose === 'bond-draw' ? inTurnFrom(state, step.seat) : [];
  if (!chance) return { kind: 'dice', seat, count: step.count, purpose: step.purpose };
  const dice = [chance.die(state.draws, state)];
  if (step.count === 2) dice.push(chance.die(state.draws + 1, state));
  obeyDice(play, step, dice);
  return null;
}

function diceAwaited({ state }: Game): number {
  return state.awaiting?.kind === 'dice' ? state.awaiting.count : 0;
}

export const enterDice: CommandRule<'enter-dice'> = {
  gate: (scene) => atTable(scene) ?? whenAsked(scene, ['dice'], 'G4'),
  check(scene, { dice }) {
    const count = diceAwaited(scene);
    const real = dice.every((die) => Number.isInteger(die) && die >= 1 && die <= DIE_FACES);
    return real && dice.length === count ? null : { code: 'wrong-dice', rule: 'G4', count };
  },
  candidates: (scene) => [{ type: 'enter-dice', dice: [1, 2].slice(0, diceAwaited(scene)) }],
  range: () => ({ field: 'dice', min: 1, max: DIE_FACES }),
  apply: (play, { dice }) => obeyDice(play, play.answered() as ThrowStep, dice),
};
