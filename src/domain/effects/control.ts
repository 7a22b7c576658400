import type { EffectOf, Fact } from '../edition/effect.js';
import type { Game, Play } from '../model/play.js';
import { cashOf, inTurnFrom, playerAt, purseOf } from '../model/seats.js';
import type { EffectStep } from '../model/steps.js';
import { effectSteps } from '../model/effect-steps.js';
import { holdingsOf } from '../rules/holdings.js';
import type { Choice } from './choices.js';
import { playersFor, withPlayers } from './players.js';
import { holdingsReached, reachedInTurn, type Reached } from './reach.js';

export function isSo(game: Game, fact: Fact, player: Reached): boolean {
  const { state } = game;
  const { seat } = player;
  if ('has' in fact) return Boolean(playerAt(state, seat)[fact.has]);
  if ('standsOn' in fact) return fact.standsOn.includes(playerAt(state, seat).square);
  if ('cashAtLeast' in fact) return cashOf(state, purseOf(state, seat)) >= fact.cashAtLeast;
  const { holds, atLeast = 1, who } = fact;
  if (who === 'bank') return holdingsOf(game, holds, ['bank']).length >= atLeast;
  return holdingsReached(game, holds, who ? playersFor(game, seat, who) : [player]).length >= atLeast;
}

export function branch(play: Play, effect: EffectOf<'if'>, step: EffectStep): void {
  const { condition } = effect;
  const [then, otherwise] = [effectSteps(play, effect.then, step), effectSteps(play, effect.else ?? [], step)];
  if (!('dice' in condition)) return play.next(...(isSo(play, condition, step) ? then : otherwise));
  const { dice: count, throwAtLeast: atLeast } = condition;
  play.next({ type: 'throw', seat: step.seat, count, purpose: 'condition', atLeast, then, else: otherwise });
}

/** Options are numbered from 1 as they are printed, whether or not each is offered. */
export function offerOptions(play: Play, { options }: EffectOf<'choose'>, step: EffectStep): Choice {
  return {
    purpose: 'option',
    options: options.flatMap(({ when }, index) => (!when || isSo(play, when, step) ? String(index + 1) : [])),
    take(chosen) {
      const option = Number(chosen);
      play.emit('option-chosen', { seat: step.seat, option, of: options.length });
      play.next(...effectSteps(play, options[option - 1]?.effects ?? [], step));
    },
  };
}

/** G8: one player at a time, each completely. */
function obeyInTurn(
  play: Play,
  players: Reached[],
  { effects }: EffectOf<'every-player' | 'for'>,
  { source }: EffectStep,
): void {
  play.next(...players.flatMap(({ seat, personal }) => effectSteps(play, effects, { seat, source, personal })));
}

export function everyPlayer(play: Play, effect: EffectOf<'every-player'>, step: EffectStep): void {
  obeyInTurn(play, reachedInTurn(play.state, inTurnFrom(play.state, step.seat)), effect, step);
}

export function forOthers(play: Play, effect: EffectOf<'for'>, step: EffectStep): Choice | void {
  const found = playersFor(play, step.seat, effect.players);
  return withPlayers(play, step, effect.players, (players) => obeyInTurn(play, players, effect, step), found);
}

/** A simulation throws its own dice and has no banker, so there the text is passed over. */
export function callBanker(play: Play, _effect: EffectOf<'manual'>, { seat }: EffectStep): Choice {
  const options = play.given.chance ? [] : ['done'];
  return { purpose: 'manual', options, take: () => play.emit('text-applied', { seat }) };
}
