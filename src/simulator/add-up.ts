import type { Report } from './simulate.js';

/** These say which row it is. */
const NAMES = ['square', 'share', 'card'];

function addFields(total: object, part: object): void {
  const totals = total as Record<string, unknown>;
  for (const [key, value] of Object.entries(part) as [string, number | object][]) {
    if (NAMES.includes(key)) continue;
    if (typeof value === 'number') totals[key] = Number(totals[key] ?? 0) + value;
    else addFields((totals[key] ??= {}), value);
  }
}

/** Adds the report of further games on the same edition. */
export function addUp(total: Report, { failures, ...figures }: Report): void {
  total.failures.push(...failures);
  addFields(total, figures);
}
