/** What a member's games add up to, in one table. */
export interface Tally {
  games: number;
  wins: number;
  /** The sum of them. */
  ranks: number;
  wealth: number;
  mu: number;
  sigma: number;
  /** To two decimals. Places go by it, so no digit that is not shown parts two members. */
  rating: number;
}

/** A line of a table, as it is shown. `member` is an id or a pseudonym: both sort alike. */
export interface Line {
  place: number;
  member: string;
  games: number;
  wins: number;
  meanRank: number;
  wealth: number;
  rating: number;
}

export type Position = Pick<Line, 'member' | 'rating'>;

export function inHundredths(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 100) / 100 + 0;
}

/** The order of a table: by rating and then by member, both descending. */
export function bestFirst(a: Position, b: Position): number {
  return b.rating - a.rating || Number(a.member < b.member) - Number(a.member > b.member);
}

export function lineOf(row: Omit<Tally, 'mu' | 'sigma'> & Pick<Line, 'place' | 'member'>): Line {
  const { place, member, games, wins, ranks, wealth, rating } = row;
  return { place, member, games, wins, meanRank: inHundredths(ranks / games), wealth, rating };
}

/** A whole table in its order. Members with equal ratings share a place, and the next place is skipped: 1, 1, 3. */
export function linesOf(tallies: Iterable<Tally & Position>): Line[] {
  const lines: Line[] = [];
  for (const tally of [...tallies].sort(bestFirst)) {
    const above = lines.at(-1);
    lines.push(lineOf({ ...tally, place: above?.rating === tally.rating ? above.place : lines.length + 1 }));
  }
  return lines;
}
