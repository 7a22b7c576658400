export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** One line of the report. A target is `{ atLeast }` or `{ atMost }`. */
export function figure(name, value, unit, target = {}) {
  const { atLeast = -Infinity, atMost = Infinity } = target;
  const met = Object.keys(target).length > 0 ? value >= atLeast && value <= atMost : undefined;
  return { name, value: Number(value.toPrecision(3)), unit, ...target, met };
}

/** The median over the rounds of one's result over the other's in the same round, with the lowest and the highest. */
export function ratio(name, ones, others, target) {
  const ratios = ones.map((one, round) => one / others[round]);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((value) => Number(value.toPrecision(3)));
  return { ...figure(name, median(ratios), '×', target), range };
}

/**
 * Gives each contestant's result in each round, after a round to warm up. They take turns to go first, so that a
 * machine that speeds up or slows down favours none.
 */
export async function interleave(rounds, contestants) {
  const results = contestants.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < contestants.length; turn++) {
      const place = (round + turn) % contestants.length;
      const result = await contestants[place]();
      if (round > 0) results[place].push(result);
    }
  }
  return results;
}

export function table(figures) {
  const number = (value) => value.toLocaleString('en');
  const rows = figures.map(({ name, value, unit, range, atLeast, atMost, met }) => [
    name,
    `${number(value)}${unit === '×' ? '' : ' '}${unit}`,
    range?.map(number).join(' to ') ?? '',
    met === undefined
      ? ''
      : `${atMost !== undefined ? `≤ ${number(atMost)}` : `≥ ${number(atLeast)}`} ${met ? 'met' : 'MISSED'}`,
  ]);
  rows.unshift(['measure', 'figure', 'rounds', 'target']);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row) => row.map((cell, column) => cell.padEnd(widths[column])).join('   ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
