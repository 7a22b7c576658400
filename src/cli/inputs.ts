import { createPublicKey } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { causeOf } from '../database/errors.js';
import { parseJson } from '../json/json-file.js';
import { textOf } from '../json/text.js';
import { MAX_EXPORT_BYTES } from '../log/limits.js';
import { KEY_HEX, publicKeyHex } from '../log/receipt.js';
import { membersOf } from '../verify/checks/check.js';

/** What keeps `finans verify` from checking. It gets one line, and the status 2. */
export class Unreadable extends Error {}

/** Null if there is more than `most`. */
export async function bytesOf(stream: AsyncIterable<Uint8Array>, most: number): Promise<Buffer | null> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of stream) {
    size += piece.length;
    if (size > most) return null;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export function cannotRead(file: string): (error: unknown) => never {
  return (error) => {
    throw new Unreadable(`Cannot read ${file}: ${causeOf(error)}`);
  };
}

export async function contentOf(file: string): Promise<Buffer> {
  const stream = file === '-' ? process.stdin : createReadStream(file);
  const content = await bytesOf(stream, MAX_EXPORT_BYTES).catch(cannotRead(file));
  return content ?? cannotRead(file)(`an export is at most ${MAX_EXPORT_BYTES} bytes.`);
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
