import type { Effect, Lasting } from './effect.js';
import type { GroupKind } from './things.js';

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
  kind: GroupKind;
  name: Text;
  /** `#rrggbb`, for those who draw the board. */
  colour: string;
  /** It holds what is in no group, so it is never complete, and no dividend or forced sale goes by it. */
  loose?: boolean;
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

export const FORCED_SALES = ['both', 'big-share', 'group', 'none'] as const;
export const DEPOSITS_FOR_DEBT = ['last-resort', 'never'] as const;

/** The house rules that a game has unless its host names others. */
export interface EditionRules {
  syndicates?: number;
  forcedSale?: (typeof FORCED_SALES)[number];
  depositForDebt?: (typeof DEPOSITS_FOR_DEBT)[number];
  winningBondReturns?: boolean;
  carBuyBack?: number;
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
  /** With no laps, the edition has no syndicate. */
  syndicate: { salary: number; laps: number };
  houseRules?: EditionRules;
  groups: Group[];
  squares: Square[];
  deeds: Deed[];
  shares: Share[];
  news: Card[];
  tips: Card[];
}

type Drafted<T, Left extends keyof T = never> = Omit<WithDraftTexts<T>, Left> & Partial<Pick<T, Left>>;
type WithDraftTexts<T> = { [K in keyof T]: NonNullable<T[K]> extends Text ? Partial<Text> : T[K] };

/** An edition as it may be uploaded: a text may lack a language, a deed or a share its group, and the whole its syndicate. */
export interface EditionDraft extends Drafted<
  Omit<Edition, 'groups' | 'squares' | 'deeds' | 'shares' | 'news' | 'tips'>,
  'syndicate'
> {
  groups: Drafted<Group>[];
  squares: Drafted<Square>[];
  deeds: Drafted<Deed, 'group'>[];
  shares: Drafted<Share, 'group'>[];
  news: Drafted<Card>[];
  tips: Drafted<Card>[];
}
