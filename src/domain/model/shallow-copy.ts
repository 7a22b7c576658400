// Shallow copies, for facts to be applied to. Every field is spelled out, since V8 gives objects made by one literal one
// shape, while spreading gives ever new ones and slows every rule that reads a state.
import type { GameState, Player, Plot } from './state.js';

export function shallowCopyOf(state: GameState): GameState {
  // prettier-ignore
  const {
    id, version, at, setup, origin, createdAt, startedAt, endsAt, firstSeat, balances, seedCommitment, seed, draws,
    status, round, turnSeat, turn, players, plots, shares, bonds, decks, news, proposal, syndicate, syndicatesFormed,
    interestEarned, lastDice, lastCard, ending, awaiting, steps, tally, undoable, attendance,
  } = state;
  // prettier-ignore
  return {
    id, version, at, setup, origin, createdAt, startedAt, endsAt, firstSeat, balances, seedCommitment, seed, draws,
    status, round, turnSeat, turn, players, plots, shares, bonds, decks, news, proposal, syndicate, syndicatesFormed,
    interestEarned, lastDice, lastCard, ending, awaiting, steps, tally, undoable, attendance,
  };
}

export function stateWith(state: GameState, change: Partial<GameState>): GameState {
  return Object.assign(shallowCopyOf(state), change);
}

export function playerWith(player: Player, change: Partial<Player>): Player {
  // prettier-ignore
  const {
    seat, name, bot, entropy, joinedAt, square, car, note, laps, lapEarned, jailTurns, missedTurns, keptTips, outOrder,
  } = player;
  // prettier-ignore
  const copy = {
    seat, name, bot, entropy, joinedAt, square, car, note, laps, lapEarned, jailTurns, missedTurns, keptTips, outOrder,
  };
  return Object.assign(copy, change);
}

export function plotWith({ square, owner, builtBy, mortgage }: Plot, change: Partial<Plot>): Plot {
  return Object.assign({ square, owner, builtBy, mortgage }, change);
}
