import type { Things } from '../edition/things.js';
import { seatHolder, type Purse } from '../model/holders.js';
import type { Game } from '../model/play.js';
import { isMember, purseOf } from '../model/seats.js';
import type { GameState, Plot } from '../model/state.js';
import type { EffectStep } from '../model/steps.js';
import { holdingsOf, type Holding } from '../rules/holdings.js';

/** A player, as an effect sees them. */
export type Reached = Pick<EffectStep, 'seat' | 'personal'>;

/** S5: the first member among these seats brings the syndicate's holdings. */
export function reachedInTurn(state: GameState, seats: readonly number[]): Reached[] {
  const laterMembers = seats.filter((seat) => isMember(state, seat)).slice(1);
  return seats.map((seat) => ({ seat, personal: laterMembers.includes(seat) || undefined }));
}

/** Whose money and papers an effect looks at. A member's own are none, so the syndicate's count only once (S5). */
export function holderReached(state: GameState, { seat, personal }: Reached): Purse {
  return personal ? seatHolder(seat) : purseOf(state, seat);
}

/** The player's own plots, and the syndicate's if the effect reaches its holdings. */
export function plotsReached(state: GameState, step: Reached): Plot[] {
  const owners: string[] = [seatHolder(step.seat), holderReached(state, step)];
  return state.plots.filter((plot) => owners.includes(plot.owner));
}

/** Likewise, those of the things that any of these players has. */
export function holdingsReached(game: Game, things: Things, players: readonly Reached[]): Holding[] {
  return holdingsOf(
    game,
    things,
    players.flatMap((one) => [seatHolder(one.seat), holderReached(game.state, one)]),
  );
}

/** Those of the players who have any of the things. */
export function thoseHolding(game: Game, things: Things, players: readonly Reached[]): Reached[] {
  const owners = new Set(holdingsReached(game, things, players).map(({ owner }) => owner));
  return players.filter((one) => owners.has(seatHolder(one.seat)) || owners.has(holderReached(game.state, one)));
}
