import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { IdempotencyRecord } from '../../event-store/append.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { invalidField, problem } from '../problem.js';

const ANY_KEY = /^[ -~]{1,255}$/;
const RANDOM_UUID = /^"?[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}"?$/i;
const QUOTED = /^"((?:[^"\\]|\\["\\])+)"$/;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A key without and with the quotes and escapes of an RFC 8941 string. */
function spellingsOf(key: string): [bare: string, quoted: string] {
  const inner = QUOTED.exec(key)?.[1];
  return inner ? [inner.replace(/\\(.)/g, '$1'), key] : [key, `"${key.replace(/["\\]/g, '\\$&')}"`];
}

function idOf(scoped: string): string {
  return hash('sha256', `id\n${scoped}`);
}

function secretOf(scoped: string): Buffer {
  return hash('sha256', `secret\n${scoped}`, 'buffer');
}

/**
 * An `Idempotency-Key`, scoped to token and path. The key itself is never stored, only hashes of it. A new record goes
 * under the bare spelling, but a database may hold records under the quoted one, so both are looked for.
 */
export class RequestKey {
  /** The spelling that was sent comes first, in case each has a record. */
  readonly ids: readonly [string, string];
  private readonly id: string;
  private readonly quotedId: string;
  private readonly bare: string;
  private readonly quoted: string;
  private readonly request: string;

  private constructor(scope: string, key: string, body: unknown) {
    const [bare, quoted] = spellingsOf(key);
    this.bare = `${scope}\n${bare}`;
    this.quoted = `${scope}\n${quoted}`;
    this.id = idOf(this.bare);
    this.quotedId = idOf(this.quoted);
    this.ids = key === bare ? [this.id, this.quotedId] : [this.quotedId, this.id];
    this.request = hash('sha256', canonicalJson(body));
  }

  /** `secret` is for requests whose answer holds a token: whoever guessed the key would get that token. */
  static of(request: FastifyRequest, token: string | null, body: unknown, secret = false): RequestKey | null {
    const key = request.headers['idempotency-key'];
    if (key === undefined) return null;
    if (typeof key === 'string' && (secret ? RANDOM_UUID : ANY_KEY).test(spellingsOf(key)[0])) {
      const { id = '' } = request.params as { id?: string };
      return new RequestKey(`${token ?? ''}\n${request.routeOptions.url}\n${id.toLowerCase()}`, key, body);
    }
    throw invalidField(
      'Idempotency-Key',
      secret
        ? {
            en: 'must be a random UUID (version 4, with hyphens), since the answer holds a token',
            da: 'skal være et tilfældigt UUID (version 4, med bindestreger), da svaret indeholder et token',
          }
        : { en: 'must be 1 to 255 printable ASCII characters', da: 'skal være 1 til 255 synlige ASCII-tegn' },
    );
  }

  /** `answer` is kept only where the log cannot give it again, and only this key opens it. */
  record(firstVersion: number, lastVersion: number, answer?: object): IdempotencyRecord {
    return {
      key: this.id,
      alias: this.quotedId,
      request: this.request,
      firstVersion,
      lastVersion,
      answer: answer && this.seal(answer),
    };
  }

  /** Refuses a record that this key made for another request. */
  confirm(record: IdempotencyRecord): IdempotencyRecord {
    if (record.request === this.request) return record;
    throw problem('idempotency-key-reused', {
      en: 'This Idempotency-Key was used for another request. Use a new key for each request.',
      da: 'Denne Idempotency-Key er brugt til en anden forespørgsel. Brug en ny nøgle til hver forespørgsel.',
    });
  }

  open<Answer>({ key, answer = '' }: IdempotencyRecord): Answer {
    const sealed = Buffer.from(answer, 'hex');
    const secret = secretOf(key === this.id ? this.bare : this.quoted);
    const cipher = createDecipheriv('aes-256-gcm', secret, sealed.subarray(0, NONCE_BYTES));
    cipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const plain = Buffer.concat([cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
    return JSON.parse(plain.toString()) as Answer;
  }

  private seal(answer: object): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', secretOf(this.bare), nonce);
    const body = [cipher.update(JSON.stringify(answer)), cipher.final()];
    return Buffer.concat([nonce, ...body, cipher.getAuthTag()]).toString('hex');
  }
}
