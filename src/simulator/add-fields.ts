/** These say which row it is. */
const NAMES = ['square', 'share', 'card'];

/** Adds each number, however deep, to the one in the same place. */
export function addFields(total: object, part: object): void {
  const totals = total as Record<string, unknown>;
  for (const [key, value] of Object.entries(part) as [string, number | object][]) {
    if (NAMES.includes(key)) continue;
    if (typeof value === 'number') totals[key] = Number(totals[key] ?? 0) + value;
    else addFields((totals[key] ??= {}), value);
  }
}
