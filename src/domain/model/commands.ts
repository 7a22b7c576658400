import type { ThingType } from '../edition/things.js';
import type { BotKind } from './setup.js';

export const ELECTIONS = ['vote', 'lot'] as const;
export type Election = (typeof ELECTIONS)[number];

type Plain<T extends string> = T extends unknown ? { type: T } : never;
type OnPlot<T extends string> = T extends unknown ? { type: T; square: number } : never;

/** How the banker applies a `manual` text. `from` and `to` are seats, and the bank where they are absent. */
export type Adjustment =
  | { type: 'adjust-money'; from?: number; to?: number; amount: number }
  | { type: 'adjust-piece'; seat: number; square: number; land?: boolean }
  | { type: 'adjust-holding'; thing: ThingType; id: string; to?: number };

export type HostCommand =
  | Adjustment
  | { type: 'start'; firstSeat?: number; byDice?: boolean }
  | { type: 'remove-player'; seat: number }
  | Plain<'cancel' | 'finish' | 'undo'>;

/** The banker of a table game adds `seat` to send one of these for a player. */
export type SeatCommand = { seat?: number } & (
  | Plain<'leave' | 'resign' | 'roll' | 'end-turn' | 'pass' | 'buy-car' | 'sell-car' | 'take-note'>
  | Plain<'join-syndicate' | 'use-salary'>
  | OnPlot<'buy-plot' | 'sell-plot' | 'build' | 'mortgage' | 'redeem'>
  | { type: 'choose'; option: string }
  | { type: 'buy-share'; share: string }
  | { type: 'sell-share'; share: string }
  | { type: 'buy-bond'; number: number }
  | { type: 'deposit'; amount: number }
  | { type: 'withdraw'; amount: number }
  | { type: 'demand-sale'; group: string }
  | { type: 'propose-syndicate'; election: Election }
  | { type: 'vote'; candidate: number }
  | { type: 'enter-dice'; dice: number[] }
  | { type: 'enter-card'; card: string }
  | { type: 'play-card'; card: string }
);

/** These keep a game going, and are no moves. The host adds `seat` to say whose seat it is about. */
export type ControlCommand =
  { type: 'stand-in'; bot: BotKind; seat?: number } | { type: 'take-over'; seat?: number } | Plain<'pause' | 'resume'>;

/** What can be posted to a game's commands. */
export type PostedCommand = HostCommand | SeatCommand | ControlCommand;

export interface Join {
  type: 'join';
  name: string;
  entropy?: string;
  bot?: BotKind;
}

/** The clock's alone. `from` and `to` bound a time in which the service took no commands. */
export type ClockCommand =
  | { type: 'time-up' }
  | { type: 'give-time'; from: string; to: string }
  | { type: 'replace-seed'; seedCommitment: string };

/** How the log records requests to other routes than that of commands. */
export type SeatRequest =
  | { type: 'replace-token'; seat: number }
  | { type: 'reissue-token'; seat: number }
  | { type: 'add-entropy'; seat: number; entropy: string };

export type Command = PostedCommand | Join | ClockCommand | SeatRequest;

export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

export interface Range {
  field: 'amount' | 'dice';
  min: number;
  max: number;
}

/** A command that will be accepted now. */
export interface Action {
  command: PostedCommand;
  cashChange?: number;
  range?: Range;
}
