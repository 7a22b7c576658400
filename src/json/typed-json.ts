// JSON that a person may have typed. `JSON.parse` would misread two slips without a word.
import { parse } from 'lossless-json';
import { parseJson } from './json-file.js';
import { textOf, UnreadableFile } from './text.js';

export const MAX_NESTING = 32;

/** How Danish writes thirty thousand, and JSON thirty: 30.000. */
const THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;

export type SlipCause = { is: 'thousands-point'; written: string } | { is: 'repeated-key' };

/** Stands in a document in place of a value that is in doubt, so that its reader can refuse it and name the place. */
export class Slip {
  constructor(
    readonly cause: SlipCause,
    /** What was most likely meant, by which the rest can be checked. */
    readonly likely: unknown,
  ) {}
}

export class TooDeep extends UnreadableFile {
  constructor() {
    super(`It is nested more than ${MAX_NESTING} levels deep.`);
  }
}

function numberOf(written: string): number | Slip {
  if (!THOUSANDS.test(written)) return Number(written);
  return new Slip({ is: 'thousands-point', written }, Number(written.replace('.', '')));
}

function withSlips(text: string): unknown {
  try {
    return parse(text, null, {
      parseNumber: numberOf,
      // The parser asks only if the two values differ.
      onDuplicateKey: ({ newValue }) => new Slip({ is: 'repeated-key' }, newValue),
    });
  } catch (error) {
    // The parser is recursive, and runs out of stack some thousands of levels down.
    throw (error as Error).name === 'RangeError' ? new TooDeep() : error;
  }
}

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (value instanceof Slip) return isTooDeep(value.likely, depth);
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return depth > MAX_NESTING || members.some((inner) => isTooDeep(inner, depth + 1));
}

/** Reads JSON as editors save it, with a `Slip` for each doubtful value. Throws `UnreadableFile`. */
export function parseTypedJson(bytes: Uint8Array): unknown {
  const document = parseJson(textOf(bytes), withSlips);
  if (isTooDeep(document)) throw new TooDeep();
  return document;
}
