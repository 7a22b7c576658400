import { tokenUseOf, type Command } from '../../domain/index.js';
import { memberAt } from '../../projections/game-club.js';
import type { LoadedGame } from '../games/game-cache.js';

/** In a longer log, replacements with no command of the seat between them are logged as one, so they cannot fill it. */
const EACH_LOGGED_UP_TO_BYTES = 4 * 1024 * 1024;

/** A game that has ended goes on owing them, in case its banker undoes the end. */
export function logsReissues({ club, state }: LoadedGame): boolean {
  return club !== null && state.ending === null;
}

/** Records that the organiser has replaced a member's token. Null if the log has nothing to learn from it. */
export function reissueOrder(
  { club, state, size }: LoadedGame,
  member: string,
): { actor: 'host'; command: Command } | null {
  const seat = state.players.find((player) => memberAt(club, state, player.seat) === member)?.seat;
  if (seat === undefined) return null;
  if (size.bytes > EACH_LOGGED_UP_TO_BYTES && tokenUseOf(state, seat) === 'reissued') return null;
  return { actor: 'host', command: { type: 'reissue-token', seat } };
}
