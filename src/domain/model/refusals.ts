import type { DeckName } from '../edition/effect.js';
import type { Holder } from './holders.js';
import type { Status } from './state.js';
import type { QuestionKind } from './steps.js';
import type { RuleId } from './transfer.js';

type None = Record<never, never>;

/** Every reason to refuse a command, with what is needed to word it. */
export interface RefusalFacts {
  /** The sender may never send this: it is the host's, a player's, another seat's, or the clock's. */
  forbidden: { needs: 'host' | 'seat' | 'own-seat' | 'clock' };
  'not-a-table-game': None;
  'game-not-started': None;
  'game-already-started': None;
  'game-over': { status: Status };
  'game-full': { max: number };
  'name-taken': { name: string };
  'already-seated': { seat: number };
  'too-much-entropy': { max: number };
  'too-few-players': { min: number };
  'no-such-seat': { seats: number[] };
  'nothing-to-undo': None;
  'event-limit-reached': { max: number };
  'time-is-up': None;
  'not-due': None;
  'game-paused': None;
  'not-paused': None;
  'no-host-controls': None;
  'too-many-controls': { max: number };
  'played-by-bot': None;
  'advice-off': None;
  'nothing-to-take-over': None;
  'first-seat-and-dice': None;
  'player-out': None;
  'not-your-turn': { seat: number };
  'wrong-moment': { awaiting: QuestionKind };
  'director-decides': { director: number };
  'too-many-dealings': { max: number; of?: 'banking' };
  'not-in-bank': { square: number };
  'insufficient-cash': { needed: number; available: number };
  'insufficient-deposit': { available: number };
  'withdrawal-too-small': { min: number };
  'already-has-car': None;
  'no-car': None;
  'no-such-plot': { square: number };
  'no-such-share': { share: string };
  'no-such-bond': { count: number };
  'no-such-group': { group: string };
  'no-such-option': { options: string[] };
  'no-such-candidate': { candidates: number[] };
  /** `owner` is the bank where no price is printed. */
  'not-for-sale': { owner: Holder };
  'already-bought': { thing: 'plot' | 'share' };
  'suspended-by-news': { card: string };
  'not-owner': { owner: Holder };
  'not-bought-back': { thing: 'car' | 'plot' | 'share' };
  'sale-escapes-debt': None;
  'not-on-building-square': { square: number };
  'already-built': None;
  'cannot-be-built': None;
  'plot-mortgaged': None;
  'not-mortgaged': None;
  'no-loan': None;
  'not-redeemable': None;
  'no-right-to-demand': None;
  'nothing-to-demand': None;
  'syndicate-stands': None;
  'no-more-syndicates': { max: number };
  'no-leader': None;
  'not-eligible': { cause: 'leader' | 'in-jail' | 'cash'; salary: number };
  'no-partners': None;
  'already-proposed': None;
  'syndicate-has-means': None;
  'no-salary': None;
  'wrong-dice': { count: number };
  'card-not-in-deck': { deck: DeckName };
  'card-not-playable': None;
  'no-such-square': { count: number };
  'nothing-to-adjust': None;
}

export type RefusalCode = keyof RefusalFacts;
export type RefusalOf<C extends RefusalCode> = { code: C; rule?: RuleId } & RefusalFacts[C];
export type Refusal = { [C in RefusalCode]: RefusalOf<C> }[RefusalCode];
