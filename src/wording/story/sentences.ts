import type { Board, EventType, GameEvent, GameState, Language } from '../../domain/index.js';
import { fullStop, Words } from '../words.js';
import { COURSE } from './course.js';
import { HOLDINGS } from './holdings.js';
import { tellTransfer } from './money.js';
import { SYNDICATE } from './syndicate.js';
import type { Sentence, Telling, Tellings } from './telling.js';
import { TURNS } from './turns.js';

const TELLINGS: Tellings = { ...COURSE, ...TURNS, ...HOLDINGS, ...SYNDICATE, 'money-moved': tellTransfer };

/** An event as the story tells it. `before` is the state just before the event, and null for the first. */
export function sentenceFor(event: GameEvent, before: GameState | null, board: Board, language: Language): Sentence {
  const told = (TELLINGS[event.type] as Telling<EventType>)(new Words(before, board, language), event.data, event);
  return typeof told === 'string' ? { text: fullStop(told), minor: false } : { ...told, text: fullStop(told.text) };
}
