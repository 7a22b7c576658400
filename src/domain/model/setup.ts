import type { HouseRules } from './house-rules.js';

export const ACCESSES = ['public', 'open', 'private'] as const;
export const CHANCES = ['server', 'table'] as const;
/** The weakest first. */
export const BOTS = ['random', 'cautious', 'investor', 'expert'] as const;

export type Access = (typeof ACCESSES)[number];
export type ChanceSource = (typeof CHANCES)[number];
export type BotKind = (typeof BOTS)[number];

export const CHANCE_SCHEMES = { server: 'hmac-sha256-v1', table: 'table' } as const;

/** What a host may choose. */
export interface GameOptions {
  name?: string | null;
  access?: Access;
  chance?: ChanceSource;
  end?: { minutes?: number | null; rounds?: number | null };
  turnSeconds?: number | null;
  botPauseMs?: number;
  rules?: Partial<HouseRules>;
  /** One of `RULES_VERSIONS`. */
  rulesVersion?: number;
  hostControls?: boolean;
  autoEndTurn?: boolean;
  advice?: boolean;
  seats?: number;
  /** Not a host's choice: the service sets it for a rated game. */
  startsWhenFull?: false;
}

/** Options that a log names only where they differ from their default. */
export interface LaterOptions {
  hostControls: boolean;
  autoEndTurn: boolean;
}

/** What is settled when a game is created. Only a fork changes any of it: the name, the access, `hostControls`. */
export interface Setup extends LaterOptions {
  name: string | null;
  access: Access;
  chance: ChanceSource;
  /** The hash of the edition. */
  edition: string;
  end: { minutes: number | null; rounds: number | null };
  turnSeconds: number | null;
  botPauseMs: number;
  rules: HouseRules;
  rulesVersion: number;
  chanceScheme: string;
  eventLimit: number;
  /** Its default depends on whether the game is rated, which no log tells. So ask `allowsAdvice`. */
  advice?: boolean;
  /** The size of the table. The game starts when it is full, unless `startsWhenFull` is false. */
  seats?: number;
  startsWhenFull?: false;
}

export type StoredSetup = Omit<Setup, keyof LaterOptions> & Partial<LaterOptions>;

/** Whether the players may have hints, and `expert` as a stand-in. */
export function allowsAdvice({ setup }: { setup: Setup }, rated = false): boolean {
  return setup.advice ?? !rated;
}

const BY_STRICTNESS: readonly Access[] = ['open', 'public', 'private'];

export function isStricter(access: Access, than: Access): boolean {
  return BY_STRICTNESS.indexOf(access) > BY_STRICTNESS.indexOf(than);
}

/** What is in the box, so that a log can be folded without its edition. */
export interface Box {
  bank: number;
  deeds: number[];
  shares: string[];
  bonds: number;
  news: string[];
  tips: string[];
}
