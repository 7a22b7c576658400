// A verifier written from docs/reference/formats.md and RFC 9162, section 2.1. Like verifier.ts, it must import nothing of ours.
import { createHash, createPublicKey, verify } from 'node:crypto';

const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();
const bytes = (hex: string) => Buffer.from(hex, 'hex');
const parent = (left: string, right: string) => sha256(Buffer.of(1), bytes(left), bytes(right)).toString('hex');

export const leafHash = (leaf: string | Buffer) => sha256(Buffer.of(0), Buffer.from(leaf)).toString('hex');
export const entryHash = (entry: object) => leafHash(JSON.stringify(entry, Object.keys(entry).sort()));

/** Climbs from a node to the root. Gives the root, and the root of the tree that ends with the node. */
function climb(node: number, last: number, start: string, path: string[]) {
  let [whole, prefix] = [start, start];
  for (const hash of path) {
    if (last === 0) return null;
    if (node % 2 === 1 || node === last) {
      [whole, prefix] = [parent(hash, whole), parent(hash, prefix)];
      while (node % 2 === 0 && node !== 0) [node, last] = [node >> 1, last >> 1];
    } else whole = parent(whole, hash);
    [node, last] = [node >> 1, last >> 1];
  }
  return last === 0 ? { whole, prefix } : null;
}

export function isIncluded(hash: string, index: number, { size, root }, path: string[]) {
  return index < size && climb(index, size - 1, hash, path)?.whole === root;
}

export function isConsistent(older, newer, proof: string[]) {
  if (older.size === newer.size) return proof.length === 0 && older.root === newer.root;
  const [start, ...path] = Number.isInteger(Math.log2(older.size)) ? [older.root, ...proof] : proof;
  let [node, last] = [older.size - 1, newer.size - 1];
  while (node % 2 === 1) [node, last] = [node >> 1, last >> 1];
  const roots = climb(node, last, start, path);
  return roots?.prefix === older.root && roots?.whole === newer.root;
}

/** Null unless the key has signed it. The root comes in hex. */
export function opened(note: string, publicKey: string) {
  const [origin, size, root, , line] = note.split('\n');
  const [dash, name, base64] = line.split(' ');
  const signature = Buffer.from(base64, 'base64');
  const keyId = sha256(Buffer.from(`${name}\n\x01`), bytes(publicKey)).subarray(0, 4);
  const x = bytes(publicKey).toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const isSigned = verify(null, Buffer.from(`${origin}\n${size}\n${root}\n`), key, signature.subarray(4));
  if (dash !== '—' || name !== origin || !keyId.equals(signature.subarray(0, 4)) || !isSigned) return null;
  return { origin, size: Number(size), root: Buffer.from(root, 'base64').toString('hex') };
}
