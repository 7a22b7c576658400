import { createPrivateKey, createPublicKey, hash, sign, verify, type KeyObject } from 'node:crypto';
import type { Status } from '../domain/index.js';
import { canonicalJson } from '../json/canonical-json.js';

/** What a receipt vouches for: where a game's log ended. */
export interface Head {
  game: string;
  version: number;
  hash: string;
  status: Status;
}

export interface Receipt extends Head {
  keyId: string;
  publicKey: string;
  signature: string;
}

export const KEY_HEX = /^[\da-f]{64}$/;
const KEY_BYTES = 32;
/** What comes before the 32 bytes of an Ed25519 key in its DER forms (RFC 8410). */
const PKCS8_PREFIX = '302e020100300506032b657004220420';
const SPKI_PREFIX = '302a300506032b6570032100';

export function keyIdOf(publicKey: string): string {
  return hash('sha256', publicKey).slice(0, 32);
}

export function publicKeyHex(key: KeyObject): string {
  return key.export({ format: 'der', type: 'spki' }).subarray(-KEY_BYTES).toString('hex');
}

function signedBytes({ game, version, hash, status }: Head): Buffer {
  return Buffer.from(canonicalJson({ game, version, hash, status }));
}

export function isSignedBy(publicKey: string, message: Buffer, signature: Buffer): boolean {
  const key = createPublicKey({ key: Buffer.from(SPKI_PREFIX + publicKey, 'hex'), format: 'der', type: 'spki' });
  return verify(null, message, key, signature);
}

export function isSigned(receipt: Receipt): boolean {
  return isSignedBy(receipt.publicKey, signedBytes(receipt), Buffer.from(receipt.signature, 'hex'));
}

export class Signer {
  readonly publicKey: string;
  readonly keyId: string;

  private constructor(private readonly key: KeyObject) {
    this.publicKey = publicKeyHex(createPublicKey(key));
    this.keyId = keyIdOf(this.publicKey);
  }

  /** From 64 hex digits, or PKCS #8 with or without its PEM lines. Throws on anything else. */
  static from(text: string): Signer {
    const base64 = text.replace(/-----(BEGIN|END) PRIVATE KEY-----|\\[rn]|\s/g, '');
    const der = KEY_HEX.test(text.toLowerCase())
      ? Buffer.from(PKCS8_PREFIX + text, 'hex')
      : Buffer.from(base64, 'base64');
    const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
    if (key.asymmetricKeyType !== 'ed25519') throw new TypeError('Not an Ed25519 key');
    return new Signer(key);
  }

  /** What is signed for one purpose must not fit another: a receipt is one line, and a checkpoint several. */
  sign(message: Buffer): Buffer {
    return sign(null, message, this.key);
  }

  receipt(head: Head): Receipt {
    const signature = this.sign(signedBytes(head)).toString('hex');
    return { ...head, keyId: this.keyId, publicKey: this.publicKey, signature };
  }
}
