/** The most that an edition may hold. */
export const EDITION_LIMITS = {
  squares: 200,
  groups: 40,
  deeds: 100,
  shares: 100,
  bonds: 100,
  cardsInDeck: 200,
  sum: 10_000_000,
  percent: 1_000,
  /** On one square or card, nested ones included. */
  effects: 12,
  /** An effect inside an `if` inside an `every-player` is at depth 3. */
  effectDepth: 4,
  /** Of one `choose`. */
  options: 6,
  missedTurns: 10,
  syndicateLaps: 10,
  idLength: 40,
  nameLength: 80,
  textLength: 1_000,
} as const;
