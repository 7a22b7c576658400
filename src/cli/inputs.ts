import { createPublicKey } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { causeOf } from '../database/errors.js';
import { parseJson } from '../json/json-file.js';
import { textOf } from '../json/text.js';
import { KEY_HEX, publicKeyHex } from '../log/receipt.js';
import { membersOf } from '../verify/checks/check.js';

/** What keeps `finans verify` from checking. It gets one line, and the status 2. */
export class Unreadable extends Error {}

/** It is about one game, so the others can still be checked. */
export class UnreadableGame extends Unreadable {}

/** For an answer or a file that is no export. A page of 1,000 games is under a tenth of it. */
const MAX_DOCUMENT_BYTES = 32 * 1024 * 1024;

export async function* atMost(
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  most: number,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const piece of stream) {
    if ((size += piece.length) > most) throw new Unreadable(`it is over ${most} bytes.`);
    yield piece;
  }
}

export function bytesOf(stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Buffer> {
  return buffer(atMost(stream, MAX_DOCUMENT_BYTES));
}

export function cannotRead(file: string): (error: unknown) => never {
  return (error) => {
    throw new Unreadable(`Cannot read ${file}: ${causeOf(error)}`);
  };
}

export function contentOf(file: string): Promise<Buffer> {
  return bytesOf(file === '-' ? process.stdin : createReadStream(file)).catch(cannotRead(file));
}

/** Those in an answer of `GET /v1/keys`, or in one of its items. */
export function keysInDocument(document: unknown): string[] {
  const { items } = membersOf(document);
  const keys = (Array.isArray(items) ? items : [document]).map((item) => membersOf(item).publicKey);
  return keys.filter((key): key is string => typeof key === 'string' && KEY_HEX.test(key));
}

function keysInFile(content: Buffer): string[] {
  const text = textOf(content).trim();
  if (KEY_HEX.test(text.toLowerCase())) return [text.toLowerCase()];
  if (!text.startsWith('-----BEGIN')) return keysInDocument(parseJson(text));
  const key = createPublicKey(text);
  return key.asymmetricKeyType === 'ed25519' ? [publicKeyHex(key)] : [];
}

export async function publicKeysIn(option: string): Promise<string[]> {
  if (KEY_HEX.test(option.toLowerCase())) return [option.toLowerCase()];
  const keys = await contentOf(option)
    .then(keysInFile)
    .catch(() => []);
  if (keys.length > 0) return keys;
  throw new Unreadable(
    '--key must be an Ed25519 public key as 64 hex digits, or a readable file with that, a PEM key or the answer of GET /v1/keys.',
  );
}
