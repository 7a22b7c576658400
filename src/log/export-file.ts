import type { Edition } from '../domain/index.js';
import type { StoredEvent } from './stored-event.js';
import { invalidField, problem, type Problem } from '../http/problem.js';
import type { Evidence } from '../verify/auditor.js';
import { JsonScanner, type Extent } from '../json/json-scanner.js';
import { MAX_LOG_EVENTS } from './limits.js';
import { Pacer } from '../json/pacer.js';
import type { Receipt } from './receipt.js';

export const EXPORT_FORMAT = 1;
const MAX_MEMBERS = 16;
const PIECE_BYTES = 256 * 1024;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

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

export async function* piecesOf(bytes: Buffer, pacer: Pacer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES);
    await pacer.pause();
  }
}

/** Windows PowerShell saves a download as UTF-16. A bad character becomes U+FFFD, and so fails a hash. */
async function inUtf8(bytes: Buffer, pacer: Pacer): Promise<Buffer> {
  const opensObject = (encoding: string): boolean =>
    /^\s*\{/.test(new TextDecoder(encoding).decode(bytes.subarray(0, 1024)));
  const encoding = ['utf-16le', 'utf-16be'].find(opensObject);
  if (!encoding) return bytes;
  const decoder = new TextDecoder(encoding);
  const pieces: Buffer[] = [];
  for await (const piece of piecesOf(bytes, pacer)) pieces.push(Buffer.from(decoder.decode(piece, { stream: true })));
  return Buffer.concat(pieces);
}

function notAnExport(): Problem {
  return invalidField('body', {
    en: 'must be an export: a JSON object with format, edition, events (a list) and receipt, each once',
    da: 'skal være en eksport: et JSON-objekt med format, edition, events (en liste) og receipt, hver én gang',
  });
}

async function findEvents(scanner: JsonScanner, pacer: Pacer): Promise<Extent[]> {
  const extents: Extent[] = [];
  if (!scanner.takes('[')) throw notAnExport();
  if (scanner.takes(']')) return extents;
  do {
    if (extents.push(scanner.value()) > MAX_LOG_EVENTS) {
      throw problem('invalid-log', {
        en: `A log holds at most ${MAX_LOG_EVENTS} events.`,
        da: `En log rummer højst ${MAX_LOG_EVENTS} hændelser.`,
      });
    }
    await pacer.pause();
  } while (scanner.takes(','));
  scanner.expect(']');
  return extents;
}

async function findMembers(scanner: JsonScanner, pacer: Pacer): Promise<Map<string, unknown>> {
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
 * Events are parsed one at a time, as they are asked for. Throws a `Problem`, then or now, if this is no export.
 */
export async function readExport(file: Buffer, signal?: AbortSignal): Promise<Evidence> {
  const pacer = new Pacer(signal);
  const bytes = await inUtf8(file, pacer);
  const marked = bytes.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK);
  const scanner = new JsonScanner(bytes, marked ? BYTE_ORDER_MARK.length : 0);
  const members = await findMembers(scanner, pacer);
  const extents = members.get('events') as Extent[] | undefined;
  if (!extents) throw notAnExport();
  if (members.get('format') !== EXPORT_FORMAT) {
    throw invalidField('format', {
      en: `must be the number ${EXPORT_FORMAT}, the only format that this release reads`,
      da: `skal være tallet ${EXPORT_FORMAT}, det eneste format, som denne udgivelse læser`,
    });
  }
  return {
    edition: members.get('edition'),
    receipt: members.get('receipt'),
    *events() {
      for (const extent of extents) yield scanner.parse(extent);
    },
  };
}
