import { linesOf, type Line, type Position, type Tally } from './lines.js';
import { afterGame, NO_GAMES } from './ratings.js';
import type { Result } from './result.js';

export interface Table {
  /** The `place` of the last result that is counted. */
  through: string | null;
  /** How many are counted. */
  results: number;
  lines: Line[];
}

/** Counts one table, from results that come in the order of their `place`. */
export class TableCounter {
  private readonly tallies = new Map<string, Tally & Position>();
  private through: string | null = null;
  private results = 0;

  get table(): Table {
    return { through: this.through, results: this.results, lines: linesOf(this.tallies.values()) };
  }

  add({ place, members }: Result): void {
    const tallyOf = (member: string): Tally & Position => this.tallies.get(member) ?? { member, ...NO_GAMES };
    const players = members.map((player) => [tallyOf(player.member), player] as const);
    for (const tally of afterGame(players)) this.tallies.set(tally.member, tally);
    this.through = place;
    this.results += 1;
  }
}

/** The table of these results, which may come in any order. */
export function tableOf(results: readonly Result[]): Table {
  const counter = new TableCounter();
  for (const result of results.toSorted((a, b) => Number(a.place > b.place) - Number(a.place < b.place))) {
    counter.add(result);
  }
  return counter.table;
}
