import { parseJson } from '../json/json-file.js';
import { UnreadableFile } from '../json/text.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';
import { MAX_EXPORT_NESTING, type ExportLimits } from './limits.js';
import { UnreadableExport } from './unreadable-export.js';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

/** A value that is not parsed yet. `start` counts the characters before it, and `bytes` leaves white space out. */
export interface Part {
  text: string;
  start: number;
  bytes: number;
}

/** How far the scan of a value has come at the end of a piece of text. */
interface Reading {
  readonly part: Part;
  spacedBytes: number;
  depth: number;
  spaces: number;
  inString: boolean;
}

function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;
}

/** Where the value ends. If it goes on in the next piece, that is the length of the text, or one more after a backslash. */
function scan(text: string, from: number, reading: Reading): number {
  let { depth, spaces, inString } = reading;
  let end = from;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (inString) {
      if (code === BACKSLASH) end++;
      else if (code === QUOTE) inString = false;
    } else if (code === QUOTE) inString = true;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > MAX_EXPORT_NESTING) {
        throw new UnreadableExport('nested-too-deeply', EXPORT_TEXTS.tooDeep(MAX_EXPORT_NESTING));
      }
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (depth-- === 0) break;
    } else if (isSpace(code)) spaces++;
    else if (depth === 0 && (code === COMMA || code === COLON)) break;
  }
  reading.depth = depth;
  reading.spaces = spaces;
  reading.inString = inString;
  return end;
}

export function parsePart({ text, start }: Part): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new UnreadableExport('malformed-json', EXPORT_TEXTS.badPart(start, error.message));
  }
}

/**
 * Finds the values in a text that comes in pieces, without building them, so that `JSON.parse` can take each on its own.
 * It holds one piece and one value at a time.
 *
 * A streaming library is not used: 100,000 events (25 MiB) take 0.5 s of CPU this way, 1.9 s with @streamparser/json
 * and 3.9 s with stream-json. Neither bounds the size of a value.
 */
export class ExportScanner {
  private text = '';
  private position = 0;
  /** The characters in the pieces before `text`. */
  private passed = 0;

  constructor(
    private readonly pieces: AsyncIterator<string>,
    private readonly limits: ExportLimits,
  ) {}

  /** Steps past the mark, if it comes next. */
  async takes(mark: string): Promise<boolean> {
    while (!this.skipSpace() && (await this.nextPiece()));
    const found = this.text[this.position] === mark;
    if (found) this.position++;
    return found;
  }

  async expect(mark: string): Promise<void> {
    if (!(await this.takes(mark))) throw this.unexpected();
  }

  async expectEnd(): Promise<void> {
    do if (this.skipSpace()) throw this.unexpected();
    while (await this.nextPiece());
  }

  /** Steps past a value. Only its brackets and quotes are looked at: `parsePart` finds any other fault. */
  async value(): Promise<Part> {
    while (!this.skipSpace() && (await this.nextPiece()));
    const reading = this.begin();
    for (let from = this.position; !this.readOn(reading, from) && (await this.nextPiece()); from = 0);
    if (reading.part.text === '' || this.position >= this.text.length) throw this.unexpected();
    return reading.part;
  }

  /** Steps past an item of a list, and past as many more as have arrived whole. That saves a wait for each. */
  async items(): Promise<Part[]> {
    const parts = [await this.value()];
    for (let end = this.position; this.text.charCodeAt(end) === COMMA; end = this.position) {
      this.position++;
      this.skipSpace();
      const reading = this.begin();
      if (this.readOn(reading, this.position) && reading.part.text !== '') parts.push(reading.part);
      else {
        this.position = end;
        break;
      }
    }
    return parts;
  }

  unexpected(): UnreadableExport {
    const { position, passed, text } = this;
    const detail = position >= text.length ? EXPORT_TEXTS.cutOff : EXPORT_TEXTS.outOfPlace(passed + position);
    return new UnreadableExport('malformed-json', detail);
  }

  private begin(): Reading {
    const part = { text: '', start: this.passed + this.position, bytes: 0 };
    return { part, spacedBytes: 0, depth: 0, spaces: 0, inString: false };
  }

  /** Adds the piece's share of a value, which begins at `from`. False if the value may go on in the next piece. */
  private readOn(reading: Reading, from: number): boolean {
    const { partBytes, spacedPartBytes } = this.limits;
    const { part } = reading;
    this.position = scan(this.text, this.position, reading);
    const more = this.text.slice(from, this.position);
    reading.spacedBytes += Buffer.byteLength(more);
    part.bytes = reading.spacedBytes - reading.spaces;
    if (reading.spacedBytes > spacedPartBytes || part.bytes > partBytes) {
      throw new UnreadableExport('invalid-log', EXPORT_TEXTS.partTooLarge(part.start, partBytes, spacedPartBytes));
    }
    part.text += more;
    return this.position < this.text.length;
  }

  /** False if the piece has nothing else left. */
  private skipSpace(): boolean {
    while (this.position < this.text.length && isSpace(this.text.charCodeAt(this.position))) this.position++;
    return this.position < this.text.length;
  }

  private async nextPiece(): Promise<boolean> {
    const next = await this.pieces.next();
    if (next.done) return false;
    this.passed += this.text.length;
    this.position -= this.text.length;
    this.text = next.value;
    return true;
  }
}
