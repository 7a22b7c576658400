import { readStored, writeStored } from './storage.js';

export type Language = 'en' | 'da';

const LOCALES = { en: 'en-GB', da: 'da-DK' };

let current: Language = (readStored<string>('language') ?? navigator.language).startsWith('da') ? 'da' : 'en';

export function language(): Language {
  return current;
}

export function chooseLanguage(chosen: Language): void {
  current = chosen;
  writeStored('language', chosen);
}

export function say(en: string, da: string): string {
  return current === 'da' ? da : en;
}

/** A name without the hidden characters that would reverse the text after it. */
export function inLine(name: string): string {
  return name.replace(/\p{Bidi_Control}/gu, '');
}

/** A text of the edition. */
export function printed(text: Record<Language, string> | undefined): string {
  return inLine(text?.[current] ?? '');
}

export function figure(amount: number): string {
  return amount.toLocaleString(LOCALES[current]).replace('-', '−');
}

export function money(amount: number): string {
  return say(`kr.\u00a0${figure(amount)}`, `${figure(amount)}\u00a0kr.`);
}

const UNITS = [
  ['day', 86_400, Infinity],
  ['hour', 3600, 24],
  ['minute', 60, 60],
  ['second', 1, 60],
] as const;

/** Such as "2 hours 30 minutes". */
export function duration(seconds: number): string {
  return UNITS.flatMap(([unit, size, inNext]) => {
    const count = Math.floor(seconds / size) % inNext;
    return count > 0 ? count.toLocaleString(LOCALES[current], { style: 'unit', unit, unitDisplay: 'long' }) : [];
  }).join(' ');
}

/** Keeps each amount in a sentence on the same line as its `kr.` or `%`. */
export function unbroken(sentence: string): string {
  return sentence.replace(/(?<=\d) (?=kr\.|%)|(?<=kr\.) (?=\d)/g, '\u00a0');
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(LOCALES[current], { dateStyle: 'medium', timeStyle: 'short' });
}

/** Words for a code of the API. A code that is newer than this page is shown as it is. */
export function wordsFor(code: string, words: Record<string, [en: string, da: string]>): string {
  const known = words[code];
  return known ? say(...known) : code;
}
