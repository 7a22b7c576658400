// A name matches a search if each word of the search starts one of the name's terms.
// Terms and keys are stored, so a change here needs a migration that has them made again.
import { hash } from 'node:crypto';
import { nameKey } from '../domain/index.js';
import { asSeen } from '../wording/index.js';
import { isPseudonym } from '../league/pseudonyms.js';

const WORD = /[\p{Letter}\p{Number}][\p{Letter}\p{Number}\p{Mark}]*|\p{Other_Symbol}/gu;
/** The marks of other scripts are vowels and the like, and stay. */
const ACCENTS = /[\u0300-\u036f]/g;
const SPELLINGS: Readonly<Record<string, string>> = {
  ...{ æ: 'ae', ø: 'oe', å: 'aa', ä: 'ae', ö: 'oe', ü: 'ue', œ: 'oe' },
  ...{ ð: 'd', þ: 'th', đ: 'd', ł: 'l' },
};
/** Keeps the terms of a long word from growing with the square of its length. */
const TERM_LENGTH = 20;
const GRAM_LENGTH = 3;

/** Each once and in one case. An emoji is a word, and punctuation is none. */
export function wordsOf(text: string): string[] {
  // The start of a Greek word may end in a sigma that the whole word has in its middle.
  return [...new Set(nameKey(asSeen(text)).replaceAll('ς', 'σ').match(WORD))];
}

/** Spelled out, and without accents. */
function plainWords(text: string): string[] {
  return wordsOf(text).map((word) => {
    const spelled = Array.from(word, (letter) => SPELLINGS[letter] ?? letter).join('');
    return spelled.normalize('NFD').replace(ACCENTS, '').normalize('NFC');
  });
}

/** People type ø as oe or o, å as aa or a, and so on. The term has the short form of each. */
function termOf(word: string): string {
  return [...word.replace(/(a)[ae]+|([ou])e+/g, '$1$2')].slice(0, TERM_LENGTH).join('');
}

function suffixes(word: string): string[] {
  return [...word].map((_, start, letters) => letters.slice(start).join(''));
}

/** The words of a search, each once. */
export function searchWords(text: string): string[] {
  return [...new Set(plainWords(text).map(termOf))];
}

/** A term for each suffix of each word, with spaces between. A pseudonym's random digits are found only from their start. */
export function searchTerms(names: readonly string[]): string {
  const words = names.flatMap((name) => (isPseudonym(name) ? plainWords(name) : plainWords(name).flatMap(suffixes)));
  return [...new Set(words.map(termOf))].join(' ');
}

/** 16 bits, so that many texts share a key and an index of keys holds nothing of a name. */
function keyOf(text: string): number {
  return hash('sha256', text, 'buffer').readUInt16BE();
}

function gramKeys(word: string, length: number): number[] {
  const letters = [...word];
  return letters.slice(length - 1).map((_, start) => keyOf(letters.slice(start, start + length).join('')));
}

/** The keys that every member who matches this word of a search has. */
export function keysOfWord(word: string): number[] {
  return gramKeys(word, Math.min([...word].length, GRAM_LENGTH));
}

/** The key that every member of just this name has. */
export function keyOfName(name: string): number {
  return keyOf(`=${nameKey(name)}`);
}

/** What `club_members` holds for the search of a name. */
export function memberSearchColumns(name: string): { terms: string; searchKeys: number[] } {
  const terms = searchTerms([name]);
  const grams = terms.split(' ').flatMap((term) => [1, 2, GRAM_LENGTH].flatMap((length) => gramKeys(term, length)));
  return { terms, searchKeys: [...new Set([keyOfName(name), ...grams])].sort((a, b) => a - b) };
}
