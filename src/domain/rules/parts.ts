import { Play, type Game } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { playerAt } from '../model/seats.js';
import type { Contributions, Syndicate } from '../model/state.js';

// S8: a member's part begins as what the member put in, and is even when the director has done the laps.

/** How many squares the director has yet to go. A piece that was sent back over the start has that far extra. */
export function wayLeft({ state, board }: Game, { director, laps }: Syndicate): number {
  const { squares, startSquare, profitSquare, syndicate } = board.edition;
  if (laps >= syndicate.laps) return 0;
  const { square, lapEarned } = playerAt(state, director);
  const gone = board.distance(startSquare, square);
  const isBehindStart = !lapEarned && gone > board.distance(startSquare, profitSquare);
  return (syndicate.laps - laps + Number(isBehindStart)) * squares.length - gone;
}

/** What is still each member's own, of what they put in. All else that the syndicate has is shared evenly. */
export function unsharedIn(game: Game, syndicate: Syndicate): Contributions {
  const { putIn, way = 0 } = syndicate;
  if (!putIn || way === 0) return {};
  const left = Math.min(way, wayLeft(game, syndicate));
  return Object.fromEntries(
    Object.entries(putIn).map(([member, amount]) => [member, Math.floor((amount * left) / way)]),
  );
}

/** From now on these sums are shared out over the way that the director has left. */
export function setParts(play: Play, putIn: Contributions): void {
  const { syndicate } = play.state;
  if (syndicate && rulesOf(play.state).partsEvenOutOverLaps)
    play.emit('parts-set', { putIn, way: wayLeft(play, syndicate) });
}
