import { cashAccount, depositAccount, seatHolder, type Holder, type Purse } from './holders.js';
import type { GameState, Player } from './state.js';

export function findPlayer(state: GameState, seat: number): Player | undefined {
  return state.players.find((player) => player.seat === seat);
}

export function playerAt(state: GameState, seat: number): Player {
  const player = findPlayer(state, seat);
  if (!player) throw new Error(`Nobody sits in seat ${seat}`);
  return player;
}

export function isIn(player: Player): boolean {
  return player.outOrder === null;
}

/** The seats still in the game, in the order of play from `seat`, which comes first if it is in. */
export function inTurnFrom(state: GameState, seat: number): number[] {
  const seats = state.players.filter(isIn).map((player) => player.seat);
  return [...seats.filter((other) => other >= seat), ...seats.filter((other) => other < seat)];
}

export function isMember(state: GameState, seat: number): boolean {
  return state.syndicate !== null && state.syndicate.members.includes(seat);
}

/** S5: whose money a piece earns and spends. */
export function purseOf(state: GameState, seat: number): Purse {
  return isMember(state, seat) ? 'syndicate' : seatHolder(seat);
}

/** S5: who takes a piece's economic decisions. */
export function deciderFor(state: GameState, seat: number): number {
  return state.syndicate?.members.includes(seat) ? state.syndicate.director : seat;
}

/** S5: the piece whose place decides what a seat's purse may do. */
export function actingPiece(state: GameState, seat: number): Player {
  const { turnSeat } = state;
  const inMembersTurn = turnSeat !== null && isMember(state, seat) && isMember(state, turnSeat);
  return playerAt(state, inMembersTurn ? turnSeat : deciderFor(state, seat));
}

/** The purse behind an owner: the syndicate's, for a member's own plot. */
export function purseBehind(state: GameState, owner: Holder): Holder {
  return state.syndicate?.members.some((member) => seatHolder(member) === owner) ? 'syndicate' : owner;
}

export function cashOf(state: GameState, purse: Purse): number {
  return state.balances[cashAccount(purse)];
}

export function depositOf(state: GameState, purse: Purse): number {
  return state.balances[depositAccount(purse)];
}
