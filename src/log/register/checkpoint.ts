/* A tlog-checkpoint in a signed note, as c2sp.org specifies both. The key's name is the origin. */
import { hash } from 'node:crypto';
import { isSignedBy, type Signer } from '../receipt.js';

export interface Checkpoint {
  /** Names the register. */
  origin: string;
  size: number;
  /** In base64. */
  root: string;
}

export interface SignedCheckpoint extends Checkpoint {
  /** All of it, signatures included. */
  note: string;
}

const NOTE =
  /^(?<text>(?<origin>.+)\n(?<size>0|[1-9]\d{0,14})\n(?<root>[A-Za-z\d+/]{43}=)\n(?:.+\n)*)\n(?:— \S+ \S+\n){1,100}$/;
const SIGNATURE_LINE = /^— (\S+) (\S+)$/gm;
const ED25519 = Buffer.of(1);
const KEY_ID_BYTES = 4;

function noteKeyId(name: string, publicKey: string): Buffer {
  const named = Buffer.concat([Buffer.from(`${name}\n`), ED25519, Buffer.from(publicKey, 'hex')]);
  return hash('sha256', named, 'buffer').subarray(0, KEY_ID_BYTES);
}

export function signCheckpoint({ origin, size, root }: Checkpoint, signer: Signer): string {
  const text = `${origin}\n${size}\n${root}\n`;
  const signature = Buffer.concat([noteKeyId(origin, signer.publicKey), signer.sign(Buffer.from(text))]);
  return `${text}\n— ${origin} ${signature.toString('base64')}\n`;
}

/** Null if it is none. Line ends, and the white space at the end, may be as an editor or a shell left them. */
export function readCheckpoint(saved: string): SignedCheckpoint | null {
  const note = `${saved.replace(/\r\n?/g, '\n').trim()}\n`;
  const { origin, size, root } = NOTE.exec(note)?.groups ?? {};
  return origin && root ? { origin, size: Number(size), root, note } : null;
}

/** The first of the keys that has signed it. Other signatures, such as a witness's, are passed over. */
export function signerOf({ origin, note }: SignedCheckpoint, publicKeys: readonly string[]): string | undefined {
  const gap = note.lastIndexOf('\n\n') + 1;
  const text = Buffer.from(note.slice(0, gap));
  const signatures = [...note.slice(gap).matchAll(SIGNATURE_LINE)]
    .filter(([, name]) => name === origin)
    .map(([, , base64 = '']) => Buffer.from(base64, 'base64'));
  return publicKeys.find((key) =>
    signatures.some(
      (bytes) =>
        noteKeyId(origin, key).equals(bytes.subarray(0, KEY_ID_BYTES)) &&
        isSignedBy(key, text, bytes.subarray(KEY_ID_BYTES)),
    ),
  );
}
