import type { Edition } from '../domain/index.js';
import type { StoredEvent } from './stored-event.js';
import { Pacer } from '../json/pacer.js';
import { inUtf8, UnreadableFile } from '../json/text.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';
import { ExportScanner, type Extent } from './export-scanner.js';
import { MAX_LOG_EVENTS } from './limits.js';
import type { Receipt } from './receipt.js';
import { UnreadableExport } from './unreadable-export.js';

export const EXPORT_FORMAT = 1;
const MAX_MEMBERS = 16;

/** An export, or a stored game in the same parts. Nothing in it is trusted. */
export interface Evidence {
  edition: unknown;
  receipt: unknown;
  events(): Iterable<unknown> | AsyncIterable<unknown>;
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

async function findEvents(scanner: ExportScanner, pacer: Pacer): Promise<Extent[]> {
  const extents: Extent[] = [];
  if (!scanner.takes('[')) throw notAnExport();
  if (scanner.takes(']')) return extents;
  do {
    if (extents.push(scanner.value()) > MAX_LOG_EVENTS) {
      throw new UnreadableExport('invalid-log', EXPORT_TEXTS.tooManyEvents(MAX_LOG_EVENTS));
    }
    if (pacer.isDue) await pacer.pause();
  } while (scanner.takes(','));
  scanner.expect(']');
  return extents;
}

async function findMembers(scanner: ExportScanner, pacer: Pacer): Promise<Map<string, unknown>> {
  const members = new Map<string, unknown>();
  if (scanner.takes('[')) throw notAnExport();
  scanner.expect('{');
  if (scanner.takes('}')) throw notAnExport();
  do {
    const name = scanner.parse(scanner.value());
    if (typeof name !== 'string') throw scanner.unexpected();
    if (members.has(name) || members.size === MAX_MEMBERS) throw notAnExport();
    scanner.expect(':');
    members.set(name, name === 'events' ? await findEvents(scanner, pacer) : scanner.parse(scanner.value()));
    await pacer.pause();
  } while (scanner.takes(','));
  scanner.expect('}');
  scanner.expectEnd();
  return members;
}

/**
 * Reads an export however it was saved: any indentation, order of keys or line ends, with or without a byte order mark.
 * Events are parsed one at a time, as they are asked for. Throws `UnreadableExport`, then or now, if this is no export.
 */
export async function readExport(file: Buffer, signal?: AbortSignal): Promise<Evidence> {
  const pacer = new Pacer(signal);
  const bytes = await inUtf8(file, pacer).catch((error: unknown) => {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new UnreadableExport('malformed-json', EXPORT_TEXTS.notText(error.message));
  });
  const scanner = new ExportScanner(bytes);
  const members = await findMembers(scanner, pacer);
  const extents = members.get('events') as Extent[] | undefined;
  if (!extents) throw notAnExport();
  if (members.get('format') !== EXPORT_FORMAT) {
    throw new UnreadableExport('validation-failed', EXPORT_TEXTS.otherFormat(EXPORT_FORMAT), 'format');
  }
  return {
    edition: members.get('edition'),
    receipt: members.get('receipt'),
    *events() {
      for (const extent of extents) yield scanner.parse(extent);
    },
  };
}
