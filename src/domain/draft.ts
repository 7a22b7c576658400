import type { GameState } from './state.js';

/**
 * A shallow copy, for facts to be applied to. Every field is spelled out, since V8 gives objects made by one literal one
 * shape, while spreading gives ever new ones and slows every rule that reads a state.
 */
export function draftOf(state: GameState): GameState {
  // prettier-ignore
  const {
    id, version, at, setup, origin, createdAt, startedAt, endsAt, firstSeat, balances, seedCommitment, seed, draws,
    status, round, turnSeat, turn, players, plots, shares, bonds, decks, news, proposal, syndicate, syndicatesFormed,
    interestEarned, lastDice, lastCard, ending, awaiting, steps, tally, undoable,
  } = state;
  // prettier-ignore
  return {
    id, version, at, setup, origin, createdAt, startedAt, endsAt, firstSeat, balances, seedCommitment, seed, draws,
    status, round, turnSeat, turn, players, plots, shares, bonds, decks, news, proposal, syndicate, syndicatesFormed,
    interestEarned, lastDice, lastCard, ending, awaiting, steps, tally, undoable,
  };
}
