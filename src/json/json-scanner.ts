import { problem, type Problem } from '../http/problem.js';
import { JsonFileError, parseJsonFile } from './json-file.js';
import { MAX_EXPORT_NESTING, MAX_PART_BYTES, MAX_SPACED_PART_BYTES } from '../log/limits.js';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

/** Where a value lies: from `start`, up to but not including `end`. */
export interface Extent {
  start: number;
  end: number;
}

function isSpace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

function notJson(en: string, da: string): Problem {
  return problem('malformed-json', { en: `The export is not JSON. ${en}`, da: `Eksporten er ikke JSON. ${da}` });
}

function partTooLarge(start: number): Problem {
  return problem('invalid-log', {
    en: `The part at byte ${start} is too large. An event or an edition is at most ${MAX_PART_BYTES} bytes, and ${MAX_SPACED_PART_BYTES} with white space.`,
    da: `Delen ved byte ${start} er for stor. En hændelse eller en udgave fylder højst ${MAX_PART_BYTES} byte, og ${MAX_SPACED_PART_BYTES} med mellemrum.`,
  });
}

/**
 * Finds the values in a large UTF-8 document without building them, so that each can be parsed on its own.
 * No call reads more than one part, and parts are bounded, so no call takes long.
 */
export class JsonScanner {
  constructor(
    private readonly bytes: Buffer,
    private position: number,
  ) {}

  /** Steps past the mark, if it comes next. */
  takes(mark: string): boolean {
    this.skipSpace();
    const found = this.bytes[this.position] === mark.charCodeAt(0);
    if (found) this.position++;
    return found;
  }

  expect(mark: string): void {
    if (!this.takes(mark)) throw this.unexpected();
  }

  expectEnd(): void {
    this.skipSpace();
    if (this.position < this.bytes.length) throw this.unexpected();
  }

  /** Steps past a value. Only its brackets and quotes are looked at: `parse` finds any other fault. */
  value(): Extent {
    this.skipSpace();
    const { bytes, position: start } = this;
    const limit = Math.min(bytes.length, start + MAX_SPACED_PART_BYTES);
    let [end, depth, spaces] = [start, 0, 0];
    for (; end < limit; end++) {
      const byte = bytes[end];
      if (byte === QUOTE) {
        for (end++; end < limit && bytes[end] !== QUOTE; end++) if (bytes[end] === BACKSLASH) end++;
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++depth > MAX_EXPORT_NESTING) throw this.tooDeep();
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (depth-- === 0) break;
      } else if (isSpace(byte)) spaces++;
      else if (depth === 0 && (byte === COMMA || byte === COLON)) break;
    }
    this.position = end;
    if (end === start || end >= bytes.length) throw this.unexpected();
    if (end >= limit || end - start - spaces > MAX_PART_BYTES) throw partTooLarge(start);
    return { start, end };
  }

  parse({ start, end }: Extent): unknown {
    try {
      return parseJsonFile(this.bytes.subarray(start, end));
    } catch (error) {
      if (!(error instanceof JsonFileError)) throw error;
      throw notJson(
        `Counting from the part that begins at byte ${start}: ${error.message}`,
        `Regnet fra den del, der begynder ved byte ${start}: ${error.message}`,
      );
    }
  }

  unexpected(): Problem {
    return this.position >= this.bytes.length
      ? notJson('It is empty or cut off.', 'Den er tom eller afkortet.')
      : notJson(`Byte ${this.position} is out of place.`, `Byte ${this.position} hører ikke til der.`);
  }

  private tooDeep(): Problem {
    return problem('nested-too-deeply', {
      en: `A part of an export may be nested at most ${MAX_EXPORT_NESTING} levels deep.`,
      da: `En del af en eksport må højst have ${MAX_EXPORT_NESTING} niveauer.`,
    });
  }

  private skipSpace(): void {
    const start = this.position;
    while (isSpace(this.bytes[this.position])) {
      if (++this.position - start > MAX_SPACED_PART_BYTES) throw partTooLarge(start);
    }
  }
}
