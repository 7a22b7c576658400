import { readStored, writeStored } from '../storage.js';
import { isFields, itemsOf, type Fields } from './values.js';

const STORED = 'draft-history';
const MOST_UNDONE = 100;
/** In characters of JSON. A browser stores about five million for the page, and its tokens must have room. */
const MOST_STORED = 1_000_000;

export function storedHistory(): Fields[] {
  return itemsOf(readStored(STORED)).filter(isFields);
}

/** Stores as many of the latest drafts as there is room for, and returns all that can be undone while the page is open. */
export function keepHistory(drafts: Fields[]): Fields[] {
  const kept = drafts.slice(-MOST_UNDONE);
  let room = MOST_STORED;
  const tooOld = kept.findLastIndex((draft) => (room -= JSON.stringify(draft).length + 1) < 0);
  writeStored(STORED, kept.slice(tooOld + 1));
  return kept;
}
