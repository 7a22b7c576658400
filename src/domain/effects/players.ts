import type { Players } from '../edition/things.js';
import type { Game, Play } from '../model/play.js';
import { inTurnFrom, purseOf } from '../model/seats.js';
import type { EffectStep } from '../model/steps.js';
import type { Choice } from './choices.js';
import { reachedInTurn, thoseHolding, type Reached } from './reach.js';

/** In turn from the player, and only those who are in. For `picked`, all who could be. */
export function playersFor(game: Game, seat: number, players: Players): Reached[] {
  const { state } = game;
  const others = inTurnFrom(state, seat).filter((other) => other !== seat);
  const seats = players === 'left' ? others.slice(0, 1) : players === 'right' ? others.slice(-1) : others;
  const reached = reachedInTurn(state, [seat, ...seats]).slice(1);
  if (typeof players === 'string') return reached;
  return thoseHolding(game, players.holding, reached);
}

/** S5: nothing is due, and nothing changes hands, between members. */
export function counterparts(game: Game, seat: number, players: Players): Reached[] {
  const own = purseOf(game.state, seat);
  return playersFor(game, seat, players).filter((other) => purseOf(game.state, other.seat) !== own);
}

/** Has the player pick one of the candidates, and then obeys the effect again. One who has gone out since is nobody. */
export function withPicked(
  play: Play,
  step: EffectStep,
  candidates: Reached[],
  act: (picked: Reached[]) => Choice | void,
): Choice | void {
  if (step.picked !== undefined) {
    return act(
      reachedInTurn(play.state, [step.seat, step.picked]).filter(
        ({ seat }) => seat === step.picked && candidates.some((one) => one.seat === seat),
      ),
    );
  }
  if (candidates.length < 2) return act(candidates);
  return {
    purpose: 'player',
    options: candidates.map(({ seat }) => String(seat)),
    take(option) {
      play.emit('player-picked', { seat: step.seat, picked: Number(option) });
      play.next({ ...step, picked: Number(option) });
    },
  };
}

/** Acts on those whom `players` names, of whom `found` are the candidates. */
export function withPlayers(
  play: Play,
  step: EffectStep,
  players: Players,
  act: (reached: Reached[]) => Choice | void,
  found = counterparts(play, step.seat, players),
): Choice | void {
  return players === 'picked' ? withPicked(play, step, found, act) : act(found);
}
