const Z = 1.96;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const points = (part) => (100 * part).toFixed(1);

/** Half the width of the 95% interval of a mean. */
export function reachOf(values) {
  const centre = mean(values);
  return Z * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export const withInterval = (values) => `${points(mean(values))} ± ${points(reachOf(values))}`;
