import type { BotKind } from './setup.js';

export const ELECTIONS = ['vote', 'lot'] as const;
export type Election = (typeof ELECTIONS)[number];

type Plain<T extends string> = T extends unknown ? { type: T } : never;
type OnPlot<T extends string> = T extends unknown ? { type: T; square: number } : never;

export type HostCommand =
  { type: 'start'; firstSeat?: number } | { type: 'remove-player'; seat: number } | Plain<'cancel' | 'finish' | 'undo'>;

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
);

/** What can be posted to a game's commands. */
export type PostedCommand = HostCommand | SeatCommand;

export interface Join {
  type: 'join';
  name: string;
  entropy?: string;
  bot?: BotKind;
}

/** `time-up` is the clock's alone. */
export type Command = PostedCommand | Join | { type: 'time-up' };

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
