import { endsCommand, type Edition } from '../domain/index.js';
import { piecesInFile } from '../json/file-pieces.js';
import { Pacer, piecesOf } from '../json/pacer.js';
import { textPiecesOf, UnreadableFile } from '../json/text.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';
import { EXPORT_FORMAT } from './export-format.js';
import { ExportScanner, parsePart, type Part } from './export-scanner.js';
import { COPY_LIMITS, type ExportLimits } from './limits.js';
import type { Receipt } from './receipt.js';
import type { StoredEvent } from './stored-event.js';
import { UnreadableExport } from './unreadable-export.js';
import { VERIFY_LIMITS } from './verify-limits.js';

const MAX_MEMBERS = 16;
/** A log of up to this many characters, which is a game of some 300 rounds, is scanned only once. */
const MOST_KEPT = 4_000_000;

/** An export, or a stored game in the same parts. Nothing in it is trusted. */
export interface Evidence {
  edition: unknown;
  receipt: unknown;
  /** The events, in runs that need no waiting. */
  pages(): AsyncIterable<Iterable<unknown>>;
}

/** The text of an export, piece by piece, with one event on each line. */
export async function* writeExport(
  edition: Edition,
  pages: AsyncIterable<StoredEvent[]> | Iterable<StoredEvent[]>,
  receipt: Receipt,
): AsyncGenerator<string> {
  yield `{"format":${EXPORT_FORMAT},\n"edition":${JSON.stringify(edition)},\n"events":[`;
  let written = 0;
  for await (const page of pages) {
    yield `${written === 0 ? '' : ','}\n${page.map((event) => JSON.stringify(event)).join(',\n')}`;
    written += page.length;
  }
  yield `\n],\n"receipt":${JSON.stringify(receipt)}}\n`;
}

function notAnExport(): UnreadableExport {
  return new UnreadableExport('validation-failed', EXPORT_TEXTS.notAnExport, 'body');
}

/** Gives an export's bytes from the beginning, each time that it is called. */
type ExportSource = () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

async function* textIn(source: ExportSource): AsyncGenerator<string> {
  try {
    yield* textPiecesOf(source());
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new UnreadableExport('malformed-json', EXPORT_TEXTS.notText(error.message));
  }
}

/** Yields the events, and puts the other members in `members`. */
async function* scanExport(
  source: ExportSource,
  limits: ExportLimits,
  members = new Map<string, Part>(),
): AsyncGenerator<Part[]> {
  const scanner = new ExportScanner(textIn(source), limits);
  const names = new Set<string>();
  if (await scanner.takes('[')) throw notAnExport();
  await scanner.expect('{');
  if (await scanner.takes('}')) throw notAnExport();
  do {
    const name = parsePart(await scanner.value());
    if (typeof name !== 'string') throw scanner.unexpected();
    if (names.has(name) || names.add(name).size > MAX_MEMBERS) throw notAnExport();
    await scanner.expect(':');
    if (name !== 'events') members.set(name, await scanner.value());
    else if (!(await scanner.takes('['))) throw notAnExport();
    else if (!(await scanner.takes(']'))) {
      do yield await scanner.items();
      while (await scanner.takes(','));
      await scanner.expect(']');
    }
  } while (await scanner.takes(','));
  await scanner.expect('}');
  await scanner.expectEnd();
  if (!names.has('events')) throw notAnExport();
}

async function* eventsIn(
  pages: AsyncIterable<Part[]> | Part[][],
  limits: ExportLimits,
): AsyncGenerator<Iterable<unknown>> {
  const { commandEvents, commandBytes } = limits;
  let [events, bytes] = [0, 0];
  function* parsed(parts: Part[]): Generator<unknown> {
    for (const part of parts) {
      if (++events > commandEvents || (bytes += part.bytes) > commandBytes) {
        throw new UnreadableExport('invalid-log', EXPORT_TEXTS.commandTooLong(commandEvents, commandBytes));
      }
      const event = parsePart(part) as { type: string } | null;
      if (event && endsCommand(event)) events = bytes = 0;
      yield event;
    }
  }
  for await (const parts of pages) yield parsed(parts);
}

/**
 * Reads an export however it was saved: any indentation, order of keys or line ends, with or without a byte order mark.
 * Events are parsed one at a time, as they are asked for. Throws `UnreadableExport`, then or now, if this is no export.
 */
async function readExport(source: ExportSource, limits: ExportLimits): Promise<Evidence> {
  // The checks need the edition and the receipt first, and those may stand after the events.
  const parts = new Map<string, Part>();
  let kept: Part[][] | null = [];
  let count = 0;
  for await (const page of scanExport(source, limits, parts)) {
    count += page.length;
    if (count > limits.events) throw new UnreadableExport('invalid-log', EXPORT_TEXTS.tooManyEvents(limits.events));
    if (page.some(({ start, text }) => start + text.length > MOST_KEPT)) kept = null;
    kept?.push(page);
  }
  const [format, edition, receipt] = ['format', 'edition', 'receipt'].map((name) => {
    const part = parts.get(name);
    return part && parsePart(part);
  });
  if (format !== EXPORT_FORMAT) {
    throw new UnreadableExport('validation-failed', EXPORT_TEXTS.otherFormat(EXPORT_FORMAT), 'format');
  }
  return { edition, receipt, pages: () => eventsIn(kept ?? scanExport(source, limits), limits) };
}

/** An export that was sent to the service, which has others to serve meanwhile. */
export function readUpload(file: Buffer, signal?: AbortSignal): Promise<Evidence> {
  return readExport(() => piecesOf(file, new Pacer(signal)), COPY_LIMITS);
}

/** An export in an open file, which is held whole only if it is small. */
export function readExportFile(descriptor: number): Promise<Evidence> {
  return readExport(() => piecesInFile(descriptor), VERIFY_LIMITS);
}
