import { createRequire } from 'node:module';
import type * as OpenSkill from 'openskill';
import type * as Models from 'openskill/models';
import { inHundredths, type Tally } from './lines.js';
import type { MemberResult } from './result.js';

export const NO_GAMES: Tally = { games: 0, wins: 0, ranks: 0, wealth: 0, mu: 25, sigma: 25 / 3, rating: 0 };

/** OpenSkill is loaded when it is first needed, since that would take a tenth of each start. */
const load = createRequire(import.meta.url);

/** The tallies of a game's members after it, in any order. They are rated against each other, and equal ranks are a draw. */
export function afterGame<Row extends Tally>(given: readonly (readonly [Row, MemberResult])[]): Row[] {
  const { ordinal, rate } = load('openskill') as typeof OpenSkill;
  const { bradleyTerryFull } = load('openskill/models') as typeof Models;
  // A sum of floats depends on its order, and the seats must have no say in a rating.
  const players = given.toSorted(([a, ofA], [b, ofB]) => ofA.rank - ofB.rank || a.mu - b.mu || a.sigma - b.sigma);
  const teams = players.map(([{ mu, sigma }]) => [{ mu, sigma }]);
  const ranks = players.map(([, { rank }]) => rank);
  const rated = teams.length > 1 ? rate(teams, { model: bradleyTerryFull, rank: ranks }) : teams;
  return players.map(([before, { rank, won, wealth }], index) => {
    const { mu, sigma } = rated[index]?.[0] ?? before;
    return {
      ...before,
      games: before.games + 1,
      wins: before.wins + Number(won),
      ranks: before.ranks + rank,
      wealth: before.wealth + wealth,
      mu,
      sigma,
      rating: inHundredths(ordinal({ mu, sigma })),
    };
  });
}
