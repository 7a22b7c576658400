import { parseJson } from '../json/json-file.js';
import { fromUtf8, UnreadableFile } from '../json/text.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';
import { MAX_EXPORT_NESTING, MAX_PART_BYTES, MAX_SPACED_PART_BYTES } from './limits.js';
import { UnreadableExport } from './unreadable-export.js';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

/** Where a value lies: from `start`, up to but not including `end`. */
export interface Extent {
  start: number;
  end: number;
}

function isSpace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

function tooDeep(): UnreadableExport {
  return new UnreadableExport('nested-too-deeply', EXPORT_TEXTS.tooDeep(MAX_EXPORT_NESTING));
}

function partTooLarge(start: number): UnreadableExport {
  return new UnreadableExport('invalid-log', EXPORT_TEXTS.partTooLarge(start, MAX_PART_BYTES, MAX_SPACED_PART_BYTES));
}

/**
 * Finds the values in a large UTF-8 document without building them, so that `JSON.parse` can take each on its own.
 * No call reads more than one part, and parts are bounded, so no call takes long.
 *
 * A streaming library is not used: 100,000 events (25 MiB) take 0.5 s of CPU this way, 1.9 s with @streamparser/json
 * and 3.9 s with stream-json. Neither bounds the size of a value, and an import would have to run them twice.
 */
export class ExportScanner {
  private position = 0;

  constructor(private readonly bytes: Buffer) {}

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
        if (++depth > MAX_EXPORT_NESTING) throw tooDeep();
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
      return parseJson(fromUtf8(this.bytes.subarray(start, end)));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      throw new UnreadableExport('malformed-json', EXPORT_TEXTS.badPart(start, error.message));
    }
  }

  unexpected(): UnreadableExport {
    const { position, bytes } = this;
    const detail = position >= bytes.length ? EXPORT_TEXTS.cutOff : EXPORT_TEXTS.outOfPlace(position);
    return new UnreadableExport('malformed-json', detail);
  }

  private skipSpace(): void {
    const start = this.position;
    while (isSpace(this.bytes[this.position])) {
      if (++this.position - start > MAX_SPACED_PART_BYTES) throw partTooLarge(start);
    }
  }
}
