import type { Account, Holder } from './holders.js';

export type RuleId = `${'G' | 'R' | 'S'}${number}` | 'H';

export const REASONS = [
  'starting-cash',
  'car-purchase',
  'car-sale',
  'plot-purchase',
  'plot-sale',
  'building-purchase',
  'building-sale',
  'mortgage',
  'redemption',
  'share-purchase',
  'share-sale',
  'bond-purchase',
  'bond-sale',
  'bond-prize',
  'note-loan',
  'note-repayment',
  'deposit',
  'withdrawal',
  'interest',
  'profit',
  'dividend',
  'rent',
  'income',
  'expense',
  'estate',
  'salary',
  'pooling',
  'share-out',
  'undo',
  'adjustment',
] as const;
export type Reason = (typeof REASONS)[number];

/** Why money moves, and the square, card, share or bond that it is about. */
export interface Grounds {
  reason: Reason;
  rule: RuleId;
  square?: number;
  card?: string;
  share?: string;
  bond?: number;
}

export interface Transfer extends Grounds {
  from: Account;
  to: Account;
  amount: number;
  /** On an undo: the version of the transfer that is taken back. */
  reverses?: number;
}

export interface Claim {
  creditor: Holder;
  amount: number;
}
