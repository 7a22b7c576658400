import { inLine, language, say, wordsFor } from '../language.js';
import type { Shape } from './shapes.js';
import { fieldsOf, inAnyLanguage, itemsOf, type Fields } from './values.js';
import { CHOICES, FIELDS, ITEMS } from './vocabulary.js';

function worded(words: typeof FIELDS, code: string, contexts: (string | undefined)[]): string {
  const key = [...contexts.map((context) => `${context}.${code}`), code].find((one) => Object.hasOwn(words, one));
  return key ? wordsFor(key, words) : code;
}

export function fieldLabel(field: string, owner?: Shape): string {
  return worded(FIELDS, field, [owner?.name]);
}

/** What one item of a list is called. */
export function itemLabel(list: string): string {
  return worded(ITEMS, list, []);
}

export function choiceLabel(choice: unknown, field: string, shape: Shape): string {
  return worded(CHOICES, String(choice), [field, shape.name]);
}

export function nameOf(entry: unknown): string {
  const { name, title } = fieldsOf(entry);
  return inLine(inAnyLanguage(name ?? title, language()));
}

export function squareName(draft: Fields, square: unknown): string {
  return typeof square === 'number' ? nameOf(itemsOf(draft.squares)[square - 1]) : '';
}

/** A deed goes by its square. */
export function entryName(draft: Fields, entry: unknown, index: number): string {
  return nameOf(entry) || squareName(draft, fieldsOf(entry).square) || `${say('No.', 'Nr.')} ${index + 1}`;
}
