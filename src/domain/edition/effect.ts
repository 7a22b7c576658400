import type { NewsPlots, Players, PlotFilter, ShareFilter, Things } from './things.js';

export const DECKS = ['news', 'tips'] as const;
export type DeckName = (typeof DECKS)[number];

export interface SumAmount {
  sum: number;
  per?: 'building' | 'car' | 'share';
}

/** Of the cash in hand, or of the shares' printed price. `above` and `upTo` cut a band out of that. */
export interface PercentAmount {
  percent: number;
  of: 'cash' | 'shares';
  above?: number;
  upTo?: number;
  roundUpTo?: number;
}

export type Amount = SumAmount | PercentAmount | { sum: number; each: Things } | { percent: number; ofPrice: Things };

export const HOLDERS_ASKED = ['bank', 'left', 'right', 'others'] as const;

/** A condition that needs no throw. */
export type Fact =
  | { has: 'car' | 'note' }
  | { holds: Things; atLeast?: number; who?: (typeof HOLDERS_ASKED)[number] }
  | { standsOn: number[] }
  | { cashAtLeast: number };

export type Condition = Fact | { throwAtLeast: number; dice: 1 | 2 };

export interface Option {
  when?: Fact;
  effects: Effect[];
}

export interface ThrowOutcome {
  from: number;
  to: number;
  effects: Effect[];
}

export interface Landing {
  land?: boolean;
  /** False: a landing, but the square's own `draw` effects are left out. */
  draw?: boolean;
}

/** Things that change hands. The player picks which, and whoever gets one owes its price. */
export interface Deal {
  things: Things;
  count?: number | 'all';
  price?: number | 'price' | 'buy-back';
}

export const MOMENTS = ['in-turn', 'instead-of-roll', 'next-turn'] as const;
export const BANS = ['sharePrices', 'plotPrices', 'buildingPrices'] as const;
export type Ban = (typeof BANS)[number];

/** What squares and cards can do. An effect applies to one player: the one who landed or drew. */
export type Effect =
  | { type: 'receive'; amount: Amount; from?: Players }
  | { type: 'pay'; amount: Amount; to?: Players }
  | { type: 'pay-each'; sum: number }
  | { type: 'collect-from-each'; sum: number }
  /** The bank pays the printed dividend on the player's shares, in one group or in all. */
  | { type: 'dividend'; group?: string; shares?: ShareFilter }
  /** The player pays the others a percentage of the price of their shares in groups where the player has a plot. */
  | { type: 'pay-dividends'; percent: number; of?: 'price' | 'dividend'; shares?: ShareFilter; to?: Players }
  | { type: 'interest'; percent: number }
  | { type: 'profit'; perPip: number }
  | { type: 'note' }
  | { type: 'repay-note' }
  | { type: 'bond-offer' }
  /** With `next-lower`, doubles give the third prize to the bond below the dice. */
  | { type: 'bond-draw'; prizes: [number, number, number]; thirdOnDoubles?: 'next-lower' }
  | ({ type: 'move-to'; square: number } & Landing)
  | ({ type: 'move-by'; steps: number } & Landing)
  | ({ type: 'move-to-any'; squares?: number[]; plots?: PlotFilter } & Landing)
  | { type: 'roll-again'; dice?: 1 | 2 }
  | { type: 'jail' }
  | { type: 'miss-turns'; turns: number }
  | { type: 'draw'; deck: DeckName }
  | { type: 'gain-bonus-share'; group?: string }
  | { type: 'gain-bond' }
  | { type: 'lose-car' }
  | { type: 'lose-building' }
  | { type: 'lose-share' }
  | ({ type: 'give'; to?: Players } & Deal)
  | ({ type: 'take'; from?: Players } & Deal)
  | { type: 'swap-share'; with: Players; shares?: ShareFilter; samePrice?: boolean }
  /** Only directly on a tip: the player keeps the card until it has allowed one building. */
  | { type: 'building-permit' }
  /** Only directly on a tip: the player keeps the card until it has allowed one purchase that the news suspends. */
  | { type: 'waiver'; bans: Ban[] }
  /** Only on a tip: the player keeps the card, and these effects follow when it is played. */
  | { type: 'keep'; play: (typeof MOMENTS)[number]; effects: Effect[] }
  | { type: 'if'; condition: Condition; then: Effect[]; else?: Effect[] }
  | { type: 'throw'; dice: 1 | 2; outcomes: ThrowOutcome[]; doubles?: Effect[] }
  | { type: 'choose'; options: Option[] }
  | { type: 'every-player'; effects: Effect[] }
  | { type: 'for'; players: Players; effects: Effect[] }
  /** The banker of a table game applies the text. */
  | { type: 'manual' };

export type EffectOf<T extends Effect['type']> = Extract<Effect, { type: T }>;

/** A percentage of the printed amount, or no such business at all. */
export type Scale = number | 'suspended';

export type Scaled = Ban | 'rent' | 'dividends' | 'bankDividends' | 'notes' | 'profit';

export const MOVE_DICE = ['one', 'two', 'lower', 'higher', 'doubled'] as const;

/** What a news card changes while it is in force. Prices are what buyers pay. */
export interface Lasting extends Partial<Record<Scaled, Scale>> {
  /** Percentages. No news stops a sale, so a debt can always be raised. */
  shareBuyBacks?: number;
  plotBuyBacks?: number;
  /** Those two are percentages of the printed price, and not of the printed buy-back. */
  buyBacksOf?: 'price';
  /** `plotPrices`, `plotBuyBacks` and `rent` hold only for these. */
  onlyPlots?: NewsPlots;
  secondDie?: 'suspended';
  moveDice?: (typeof MOVE_DICE)[number];
  profitDice?: 'lower';
  forcedSales?: 'suspended';
  /** Squares whose effects hold for every player. */
  sharedSquares?: number[];
  closedSquares?: number[];
  headOffice?: 'closed';
  /** What a landing on a closed square sets off instead. */
  whenClosed?: Effect[];
}
