const named = { en: 'Heavy' };
const longIds = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, place) => `${prefix}-${place}-`.padEnd(40, 'z'));

/**
 * Each landing asks a question and then moves on, while ten effects of 12 kB are left waiting. So the first roll stores
 * about 120 kB of pending steps, and each answer adds as much again.
 */
export function heavyEdition({ movesOn = true } = {}) {
  const [groups, ids] = [longIds('group', 40), longIds('share', 100)];
  const things = { type: 'share', ids, groups };
  const effects = [
    { type: 'choose', options: [{ effects: [] }, { effects: [] }] },
    ...(movesOn ? [{ type: 'move-by', steps: 1 }] : []),
    ...Array(10).fill({ type: 'give', things, to: { holding: things } }),
  ];
  return {
    format: 1,
    name: named,
    bank: 10_000,
    startingCash: 1000,
    carPrice: 5000,
    startSquare: 1,
    profitSquare: 2,
    bonds: { count: 0, price: 1 },
    note: { loan: 1, repayment: 1 },
    groups: groups.map((id) => ({ id, name: named, kind: 'other', colour: '#123456' })),
    shares: ids.map((id, place) => ({ id, name: named, group: groups[place % 40] })),
    deeds: [],
    news: [],
    tips: [],
    squares: [1, 2].map((number) => ({ number, name: named, effects })),
  };
}
