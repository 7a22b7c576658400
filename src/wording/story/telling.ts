import type { Actor, Command, EventData, EventType } from '../../domain/index.js';
import type { Words } from '../words.js';

export interface Sentence {
  text: string;
  /** Bookkeeping, or something that the transfer next to it tells in full: a reader would skip it. */
  minor: boolean;
}

/** Who sent the command that an event belongs to, and what it was, if that is known. */
export interface Cause {
  actor: Actor;
  command?: Command;
}

/** A bare text belongs to the story proper. */
export type Telling<T extends EventType> = (w: Words, data: EventData[T], cause: Cause) => string | Sentence;

export type Tellings = { [T in EventType]: Telling<T> };

export function minor(text: string, when = true): Sentence {
  return { text, minor: when };
}

/** The clock or the bank, to begin a sentence, if one of them made this dealing in the owner's place. */
export function dealerOf(w: Words, { actor, command }: Cause, dealing: Partial<Command>): string | null {
  const sent: Record<string, unknown> = { ...(command ?? dealing) };
  if (Object.entries(dealing).some(([field, value]) => sent[field] !== value)) return w.subject('bank');
  return actor === 'clock' ? w.say('The clock', 'Uret') : null;
}
