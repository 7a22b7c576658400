import type { Report, Score } from './simulate.js';

/** The normal distribution has 95% within this many standard deviations. */
const Z = 1.959964;

/** Wilson's 95% interval for the chance of winning, which also holds near 0 and 1 and for few games. */
export function winInterval({ played, wins }: Score): [low: number, high: number] {
  const centre = (wins + Z ** 2 / 2) / (played + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (played - wins)) / played + Z ** 2 / 4)) / (played + Z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/** The report as `--json` prints it. */
export function withIntervals(report: Report): object {
  const each = (scores: Record<string, Score>): object =>
    Object.fromEntries(
      Object.entries(scores).map(([name, score]) => [name, { ...score, interval: winInterval(score) }]),
    );
  return { ...report, seats: each(report.seats), bots: each(report.bots) };
}
