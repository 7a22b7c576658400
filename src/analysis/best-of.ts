/** The first of the items that score highest. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.reduce((best, one, place) => (one > (scores[best] as number) ? place : best), 0)] as T;
}
