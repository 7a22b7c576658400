import { hash } from 'node:crypto';
import { isIn, playerAt, type GameState } from '../domain/index.js';
import { isPseudonym } from './pseudonyms.js';

export interface MemberResult {
  member: string;
  /** Among all the players, bots and guests included. */
  rank: number;
  won: boolean;
  wealth: number;
}

export interface Result {
  /** Results are counted in the order of this key, compared by code unit. It starts with the time of the end. */
  place: string;
  members: MemberResult[];
}

/** A player has had a turn from the first throw in it, so nobody can void a game after seeing that throw. */
function hadAllTheirTurn({ round, ending, lastDice, firstSeat, players }: GameState): boolean {
  if (round > 1 || ending?.reason === 'rounds') return true;
  if (firstSeat === null || lastDice === null || lastDice.purpose === 'first-turn') return false;
  const inOrder = players.toSorted((a, b) => Number(a.seat < firstSeat) - Number(b.seat < firstSeat));
  const waiting = inOrder.slice(inOrder.findIndex(({ seat }) => seat === lastDice.seat) + 1);
  return !waiting.some(isIn);
}

/**
 * What a game adds to its club's tables if it is rated and not struck, with the members named by pseudonym. Null if it is
 * not finished, has no member, or ended before each player who was still in it had had a turn.
 */
export function resultOf(state: GameState): Result | null {
  const { ending } = state;
  if (!ending?.standings || !hadAllTheirTurn(state)) return null;
  const members = ending.standings.flatMap(({ seat, rank, out, wealth }) => {
    const { name } = playerAt(state, seat);
    return isPseudonym(name) ? [{ member: name, rank, won: rank === 1 && !out, wealth }] : [];
  });
  // The hash parts games that end in one millisecond. It is not the id, since a place outlives a purge for a moment.
  return members.length === 0 ? null : { place: `${ending.at} ${hash('sha256', state.id).slice(0, 16)}`, members };
}
