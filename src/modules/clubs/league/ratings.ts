import { ordinal, rate, rating } from 'openskill';
import type { MemberResult } from '../../../projections/club-games.js';

/** What a member's games add up to, in one table. */
export interface Tally {
  games: number;
  wins: number;
  /** The sum of them. */
  ranks: number;
  wealth: number;
  mu: number;
  sigma: number;
  rating: number;
}

export const NO_GAMES: Tally = { games: 0, wins: 0, ranks: 0, wealth: 0, ...rating(), rating: ordinal(rating()) };

/** The tallies of a game's members after it. They are rated against each other, and equal ranks are a draw. */
export function afterGame<Row extends Tally>(players: readonly (readonly [Row, MemberResult])[]): Row[] {
  const teams = players.map(([{ mu, sigma }]) => [{ mu, sigma }]);
  const rated = teams.length > 1 ? rate(teams, { rank: players.map(([, { rank }]) => rank) }) : teams;
  return players.map(([before, { rank, won, wealth }], place) => {
    const { mu, sigma } = rated[place]?.[0] ?? before;
    return {
      ...before,
      games: before.games + 1,
      wins: before.wins + Number(won),
      ranks: before.ranks + rank,
      wealth: before.wealth + wealth,
      mu,
      sigma,
      rating: ordinal({ mu, sigma }),
    };
  });
}
