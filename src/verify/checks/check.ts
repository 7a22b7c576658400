import type { GameEvent, Text } from '../../domain/index.js';

export const CHECK_NAMES = [
  'well-formed',
  'hash-chain',
  'complete-log',
  'edition',
  'books',
  'projections',
  'seed',
  'refereeing',
  'receipt',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export const CHECK_STATUSES = ['passed', 'failed', 'unverifiable'] as const;

export interface Finding {
  status: (typeof CHECK_STATUSES)[number];
  /** The first version at fault, or the first that could not be verified. */
  version?: number;
  detail?: Text;
  /** The event that the rules give in place of the one at fault. */
  due?: GameEvent;
  /** It is unverifiable, and yet nothing is missing from the proof. */
  inapplicable?: true;
}

export type Findings = Record<CheckName, Finding>;

/** Sees a log once, in order. */
export interface Check<Event> {
  /** `version` is the event's place in the log, whatever it claims. A finding settles the check. */
  take(event: Event, version: number): Finding | undefined;
  /** `length` is the number of events in the log. */
  conclude(length: number): Finding | Promise<Finding>;
}

export const PASSED: Finding = { status: 'passed' };

export function failed(version: number | undefined, detail: Text): Finding {
  return { status: 'failed', version, detail };
}

export function unverifiable(version: number | undefined, detail: Text): Finding {
  return { status: 'unverifiable', version, detail };
}

/** This kind of game or of report has nothing for the check to look at. */
export function inapplicable(detail: Text): Finding {
  return { status: 'unverifiable', detail, inapplicable: true };
}

export type Fields = Record<string, unknown>;

/** The members of what should be an object, and none if it is not. */
export function membersOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

const SHOWN_LENGTH = 70;
const SENTENCE_LENGTH = 300;

/** Text that is not trusted, made short and harmless to a terminal. */
export function harmless(text: string, longest = SENTENCE_LENGTH): string {
  const short = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return short.toWellFormed().replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}

/** The same for any value. */
export function shown(value: unknown): string {
  return harmless(JSON.stringify(value) ?? '-', SHOWN_LENGTH);
}
