import type { Election } from './commands.js';
import type { DeckName } from '../edition/effect.js';
import type { Account, Actor, Holder, Purse, SeatHolder } from './holders.js';
import type { BotKind, Setup } from './setup.js';
import type { Awaiting, Step, ThrowPurpose } from './steps.js';

export const STATUSES = ['lobby', 'playing', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export interface Player {
  seat: number;
  name: string;
  bot: BotKind | null;
  entropy: string;
  /** The version of the join, which tells this player from an earlier one in the same seat. */
  joinedAt: number;
  square: number;
  car: boolean;
  /** It falls due on this piece's landing, whoever owes it. */
  note: { debtor: Purse; amount: number } | null;
  laps: number;
  /** R9: has landed on the profit square since the last lap or placement. */
  lapEarned: boolean;
  jailTurns: number;
  missedTurns: number;
  keptTips: string[];
  /** 1 for the first to go out; those who go out together share a number. */
  outOrder: number | null;
}

export interface Mortgage {
  loan: number;
  redemption: number | null;
}

export interface Plot {
  square: number;
  owner: Holder;
  /** Who paid for the building, if there is one. */
  builtBy: Purse | null;
  mortgage: Mortgage | null;
}

/** Drawing evenly from `unseen`, and then in order from `used`, equals a shuffled deck and keeps no secret. */
export interface Deck {
  unseen: string[];
  used: string[];
}

export interface Proposal {
  proposer: number;
  election: Election;
  members: number[];
  votes: { seat: number; candidate: number }[];
}

export type Contributions = Partial<Record<SeatHolder, number>>;

export interface Syndicate {
  members: number[];
  director: number;
  /** The director's, since it was formed. */
  laps: number;
  /** S8: the former members, whose parts are the bank's. Absent until there is one, like the next two. */
  resigned?: number[];
  /** S6: the mortgages that it has redeemed on members' plots, which come back at winding-up. */
  loans?: (Mortgage & { square: number })[];
  /** S6: what the members' own plots have brought it, which they get back at winding-up. */
  credits?: Partial<Record<SeatHolder, number>>;
  /** S8: what was each member's own when the director had `way` squares to go. Both are absent before version 3. */
  putIn?: Contributions;
  way?: number;
}

/** `wealth` is the sum of the parts, less `liabilities`. */
export interface Standing {
  seat: number;
  rank: number;
  out: boolean;
  wealth: number;
  cash: number;
  deposit: number;
  shares: number;
  bonds: number;
  plots: number;
  buildings: number;
  syndicate: number;
  receivable: number;
  liabilities: number;
}

export const END_REASONS = ['minutes', 'rounds', 'last-player', 'banker', 'event-limit', 'size-limit'] as const;
export type EndReason = (typeof END_REASONS)[number];
export const CANCEL_REASONS = ['host', 'expired', 'event-limit', 'size-limit'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export interface Ending {
  at: string;
  reason: EndReason | CancelReason;
  /** Null for a cancelled game. */
  standings: Standing[] | null;
}

/** All that lies on the table, money aside: what an undo puts back. */
export interface Position {
  status: Status;
  round: number;
  turnSeat: number | null;
  turn: { plotBought: boolean; shareBought: boolean; proposed: boolean };
  players: Player[];
  plots: Plot[];
  shares: { id: string; owner: Holder }[];
  bonds: { number: number; owner: Holder }[];
  decks: Record<DeckName, Deck>;
  news: string | null;
  proposal: Proposal | null;
  syndicate: Syndicate | null;
  syndicatesFormed: number;
  interestEarned: Partial<Record<Purse, number>>;
  lastDice: { seat: number; dice: number[]; purpose: ThrowPurpose } | null;
  lastCard: { seat: number; deck: DeckName; card: string; version: number } | null;
  ending: Ending | null;
}

/** Counts in this turn, held against the limits. */
export interface Tally {
  effects: number;
  dealings: number;
  raisings: number;
  /** Deposits and withdrawals among the `dealings`. Absent until one is counted. */
  bankings?: number;
}

/** The versions of a command's first and last event. */
export interface Span {
  first: number;
  last: number;
}

/** Where the game stands between two commands, as the closing event records it. */
export interface Pause {
  awaiting: Awaiting | null;
  steps: Step[];
  tally: Tally;
  /** In a table game: the command that an undo would take back. */
  undoable: Span | null;
}

/** In milliseconds. Null where that clock was not running. */
export interface TimeLeft {
  game: number | null;
  question: number | null;
}

/** G7: what each person has left to think in. */
export interface TimeBanks {
  /** Milliseconds at the latest event, in the order of `players`. Null for a bot, and for a player who is out. */
  left: (number | null)[];
  /** The seats that have been awaited in this turn, and so have had its increment. */
  gained: number[];
}

/** What a command's closing event says of time, besides the deadline. Each is absent where it does not apply. */
export interface Timekeeping {
  timeBanks?: TimeBanks;
  /** The milliseconds of its pause that the awaited bot had behind it at the latest event. */
  botWaited?: number;
}

/** Who is at the table, and whether play stands still. It is no part of the position, so an undo leaves it alone. */
export interface Attendance extends Timekeeping {
  /** While it is set, there is no `endsAt` and no deadline. */
  paused: TimeLeft | null;
  standIns: Partial<Record<SeatHolder, BotKind>>;
  /** Those for whom the clock has answered once, or twice, since they were last heard from. */
  absences: Partial<Record<SeatHolder, 'missed' | 'away'>>;
  controlsUsed: Partial<Record<Actor, number>>;
  /**
   * `reissued`: the seat has sent nothing since the organiser gave it a token. `marked`: it has used a token that the
   * organiser has seen. Absent until it has an entry, like the next two.
   */
  tokenUse?: Partial<Record<SeatHolder, 'reissued' | 'marked'>>;
  /** The events about the organiser's tokens. They do not count towards the event limit. */
  uncounted?: number;
  /** How often each seat has added entropy since it was taken. */
  entropyAdded?: Partial<Record<SeatHolder, number>>;
}

export interface Origin {
  kind: 'fork' | 'import';
  game: string;
  version: number;
  /** For an import: whether this server knew the key that signed the receipt. */
  keyKnown: boolean | null;
}

/** Plain JSON with no secret. Its parts are never changed in place, so states can share them. */
export interface GameState extends Position, Pause {
  id: string;
  version: number;
  /** The time of the latest event. */
  at: string;
  setup: Setup;
  origin: Origin | null;
  createdAt: string;
  startedAt: string | null;
  /** When the lobby is cancelled, or the minutes are up. */
  endsAt: string | null;
  firstSeat: number | null;
  balances: Record<Account, number>;
  seedCommitment: string | null;
  /** Once revealed. */
  seed: string | null;
  /** How many dice and cards the log holds. */
  draws: number;
  attendance: Attendance;
}
