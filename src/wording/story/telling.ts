import type { EventData, EventOf, EventType } from '../../domain/index.js';
import type { Words } from '../words.js';

export interface Sentence {
  text: string;
  /** Bookkeeping, or something that the transfer next to it tells in full: a reader would skip it. */
  minor: boolean;
}

/** A bare text belongs to the story proper. */
export type Telling<T extends EventType> = (w: Words, data: EventData[T], event: EventOf<T>) => string | Sentence;

export type Tellings = { [T in EventType]: Telling<T> };

export function minor(text: string, when = true): Sentence {
  return { text, minor: when };
}
