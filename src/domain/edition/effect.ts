export const DECKS = ['news', 'tips'] as const;
export type DeckName = (typeof DECKS)[number];

/** A fixed sum, a sum for each thing of a kind, or a percentage of the cash in hand or of the shares' printed price. */
export type Amount = { sum: number; per?: 'building' | 'car' | 'share' } | { percent: number; of: 'cash' | 'shares' };

export type Condition = { has: 'car' } | { throwAtLeast: number; dice: 1 | 2 };

/** What squares and cards can do. An effect applies to one player: the one who landed or drew. */
export type Effect =
  | { type: 'receive'; amount: Amount }
  | { type: 'pay'; amount: Amount }
  | { type: 'pay-each'; sum: number }
  | { type: 'collect-from-each'; sum: number }
  /** The bank pays the printed dividend on the player's shares, in one group or in all. */
  | { type: 'dividend'; group?: string }
  /** The player pays the others a percentage of the price of their shares in groups where the player has a plot. */
  | { type: 'pay-dividends'; percent: number }
  | { type: 'interest'; percent: number }
  | { type: 'profit'; perPip: number }
  | { type: 'note' }
  | { type: 'bond-offer' }
  | { type: 'bond-draw'; prizes: [number, number, number] }
  | { type: 'move-to'; square: number; land?: boolean }
  | { type: 'move-by'; steps: number; land?: boolean }
  | { type: 'jail' }
  | { type: 'miss-turns'; turns: number }
  | { type: 'draw'; deck: DeckName }
  | { type: 'gain-bonus-share'; group?: string }
  | { type: 'gain-bond' }
  | { type: 'lose-car' }
  | { type: 'lose-building' }
  | { type: 'lose-share' }
  /** Only directly on a tip: the player keeps the card until it has allowed one building. */
  | { type: 'building-permit' }
  | { type: 'if'; condition: Condition; then: Effect[]; else?: Effect[] }
  | { type: 'every-player'; effects: Effect[] };

export type EffectOf<T extends Effect['type']> = Extract<Effect, { type: T }>;

/** A percentage of the printed amount, or no such business at all. */
export type Scale = number | 'suspended';

export type Scaled = 'sharePrices' | 'plotPrices' | 'buildingPrices' | 'rent' | 'dividends' | 'notes' | 'profit';

/** What a news card changes while it is in force. Prices are what buyers pay: the bank buys back as printed. */
export interface Lasting extends Partial<Record<Scaled, Scale>> {
  secondDie?: 'suspended';
  profitDice?: 'lower';
  /** Squares whose effects hold for every player. */
  sharedSquares?: number[];
}
