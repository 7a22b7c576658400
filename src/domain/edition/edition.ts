import type { Effect, Lasting } from './effect.js';

export const LANGUAGES = ['en', 'da'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Text = Record<Language, string>;

export interface Square {
  /** From 1, in the order of play. */
  number: number;
  name: Text;
  text?: Text;
  bank?: 'branch' | 'head-office';
  /** Whoever stands here may build. */
  build?: boolean;
  effects?: Effect[];
}

export interface Group {
  id: string;
  kind: 'residential' | 'business' | 'industrial' | 'other';
  name: Text;
  /** `#rrggbb`, for those who draw the board. */
  colour: string;
}

/** One column of a deed. An absent amount is "not available". */
export interface DeedTerms {
  rent?: number;
  loan?: number;
  redemption?: number;
  buyBack?: number;
}

export interface Deed {
  square: number;
  group: string;
  price?: number;
  buildingPrice?: number;
  unbuilt: DeedTerms;
  built?: DeedTerms;
  rentFrom?: 'car-owners';
}

export interface Share {
  id: string;
  group: string;
  name: Text;
  price?: number;
  dividend?: number;
  buyBack?: number;
  bonus?: boolean;
}

export interface Card {
  /** Unique across both decks. */
  id: string;
  title: Text;
  text: Text;
  effects?: Effect[];
  /** News only. */
  lasting?: Lasting;
}

/** Everything that is printed on the board, the deeds, the shares and the cards. */
export interface Edition {
  format: 1;
  name: Text;
  description?: Text;
  /** The bank's opening balance. */
  bank: number;
  startingCash: number;
  carPrice: number;
  /** Every move by dice stops on these two, and a lap needs a landing on both. */
  startSquare: number;
  profitSquare: number;
  /** Needed where a square or a card jails. */
  jailSquare?: number;
  /** The share that gives the rights of R15 and S1. */
  bigShare?: string;
  bonds: { count: number; price: number };
  note: { loan: number; repayment: number };
  syndicate: { salary: number; laps: number };
  groups: Group[];
  squares: Square[];
  deeds: Deed[];
  shares: Share[];
  news: Card[];
  tips: Card[];
}
