import type { Election } from './commands.js';
import type { DeckName, Effect } from '../edition/effect.js';
import type { Holder, Purse } from './holders.js';
import type { Claim, Grounds, Reason } from './transfer.js';

/** The square or the card that an effect is printed on. */
export type Source = { square: number } | { card: string; deck: DeckName };

export interface EffectStep {
  type: 'effect';
  seat: number;
  source: Source;
  /** Where in the source the effect is printed. `effectOf` reads this and the next three. */
  path?: string;
  /** How many things a `give` or a `take` has left to move, once it has begun. */
  count?: number;
  /** R12: every player is to obey it. */
  shared?: true;
  /** Before version 3, a step holds a copy instead. */
  effect?: Effect;
  /** S5: the syndicate's holdings are reached through another member. */
  personal?: true;
  /** What the player has chosen for this effect so far: another player, and the share to give in a swap. */
  picked?: number;
  offered?: string;
}

export interface DebtStep {
  type: 'debt';
  seat: number;
  claims: Claim[];
  grounds: Grounds;
}

/** The effects that list their options once, in a step of its own. Any other asks afresh after each command. */
export const LISTED_CHOICES = ['gain-bonus-share', 'gain-bond', 'lose-building', 'lose-share'] as const;
export type ListedChoice = (typeof LISTED_CHOICES)[number];

export const CHOICES = [
  ...LISTED_CHOICES,
  ...(['option', 'player', 'destination', 'manual'] as const),
  ...(['give-share', 'give-plot', 'give-building', 'give-bond', 'take-share', 'take-plot', 'take-bond'] as const),
] as const;
export type ChoicePurpose = (typeof CHOICES)[number];

export interface ChoiceStep {
  type: 'choice';
  seat: number;
  purpose: ListedChoice;
  options: string[];
  source: Source;
}

/** `leaders` threw `best`, the highest so far; `waiting` have yet to throw. */
export interface Lot {
  waiting: number[];
  leaders: number[];
  best: number;
}

export interface BondDraw {
  prizes: number[];
  thirdOnDoubles?: 'next-lower';
}

export type ThrowStep = { type: 'throw'; seat: number; count: 1 | 2 } & (
  | { purpose: 'move' }
  | { purpose: 'jail-term' }
  | { purpose: 'jail-escape' }
  | { purpose: 'profit'; perPip: number }
  | ({ purpose: 'bond-draw' } & BondDraw)
  | { purpose: 'condition'; atLeast: number; then: EffectStep[]; else: EffectStep[] }
  | { purpose: 'outcome'; of: EffectStep }
  | ({ purpose: 'lot' } & Lot)
  | ({ purpose: 'first-turn' } & Lot)
);
export type ThrowPurpose = ThrowStep['purpose'];

type ForSeat<T extends string> = T extends unknown ? { type: T; seat: number } : never;

/** A question under which a player deals. While it is interrupted, it holds the milliseconds that it had left. */
export type TurnStep = ForSeat<'direct' | 'roll' | 'end-turn'> & { timeLeft?: number };

/** What remains to be resolved. `seat` is the piece concerned, which is not always the one who decides. */
export type Step =
  | TurnStep
  | ForSeat<'bond-offer' | 'note-offer' | 'syndicate-offer' | 'vote'>
  | EffectStep
  | DebtStep
  | ChoiceStep
  | ThrowStep
  | { type: 'draw'; seat: number; deck: DeckName }
  | { type: 'finish-card'; deck: DeckName; card: string }
  | { type: 'elect' }
  | { type: 'count-votes' };

export type StepOf<T extends Step['type']> = Extract<Step, { type: T }>;

/** What is asked of `seat`. Where a director may be deciding for a member, `piece` is that member. */
export type Question = { seat: number } & (
  | { kind: 'roll' }
  | { kind: 'direct'; piece: number }
  | { kind: 'end-turn'; piece: number }
  | { kind: 'bond-offer'; piece: number; price: number; bonds: number[] }
  | { kind: 'note-offer'; piece: number; loan: number; repayment: number }
  | {
      kind: 'raise-money';
      piece: number;
      debtor: Purse;
      debt: number;
      shortfall: number;
      /** The first of `claims`, which is the only one unless several players are paid at once. */
      creditor: Holder;
      claims: Claim[];
      reason: Reason;
    }
  | { kind: 'choice'; piece: number; purpose: ChoicePurpose; options: string[]; card: string | null }
  | { kind: 'syndicate-offer'; proposer: number; election: Election; members: number[]; salary: number }
  | { kind: 'vote'; candidates: number[] }
  | { kind: 'dice'; count: 1 | 2; purpose: ThrowPurpose }
  | { kind: 'card'; deck: DeckName }
);

export type Awaiting = Question & { deadline: string | null };
export type QuestionKind = Question['kind'];

export function asksBanker(question: Question | null): boolean {
  return question?.kind === 'choice' && question.purpose === 'manual';
}

/** Dice, cards and `manual` texts at a table are entered, not decided: no clock or bot answers for them. */
export function asksChance(question: Question): boolean {
  return question.kind === 'dice' || question.kind === 'card' || asksBanker(question);
}
