import { nameKey } from '../domain/index.js';
import { asSeen } from '../wording/index.js';

const WORD = /[\p{Letter}\p{Number}][\p{Letter}\p{Number}\p{Mark}]*|\p{Other_Symbol}/gu;

/** The words of a name or of a search, each once and in one case. An emoji is a word, and punctuation is none. */
export function searchWords(text: string): string[] {
  // The start of a Greek word may end in a sigma that the whole word has in its middle.
  return [...new Set(nameKey(asSeen(text)).replaceAll('ς', 'σ').match(WORD))];
}
