import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { IdempotencyRecord } from '../../event-store/append.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { REQUEST_TEXTS } from '../../wording/service/requests.js';
import type { Authentication } from '../access.guard.js';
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
  /** Whether a record has shown the request to be a repeat. */
  replayed = false;
  private readonly id: string;
  private readonly quotedId: string;
  private readonly bare: string;
  private readonly quoted: string;

  private constructor(
    scope: string,
    key: string,
    private readonly body: unknown,
    private readonly personal: boolean,
  ) {
    const [bare, quoted] = spellingsOf(key);
    this.bare = `${scope}\n${bare}`;
    this.quoted = `${scope}\n${quoted}`;
    this.id = idOf(this.bare);
    this.quotedId = idOf(this.quoted);
    this.ids = key === bare ? [this.id, this.quotedId] : [this.quotedId, this.id];
  }

  /** Not made at once, since a command's body has not been validated by then. */
  private get request(): string {
    return hash('sha256', canonicalJson(this.personal ? [this.bare, this.body] : this.body));
  }

  static of(
    request: FastifyRequest,
    { token, personal = false }: Authentication,
    body: unknown,
    secret = false,
  ): RequestKey {
    const key = request.headers['idempotency-key'];
    if (typeof key === 'string' && (secret ? RANDOM_UUID : ANY_KEY).test(spellingsOf(key)[0])) {
      const ids = Object.values(request.params as Record<string, string>).join('/');
      return new RequestKey(`${token ?? ''}\n${request.routeOptions.url}\n${ids.toLowerCase()}`, key, body, personal);
    }
    throw invalidField('Idempotency-Key', secret ? FIELD_TEXTS.randomKey : FIELD_TEXTS.printableKey);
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
    this.replayed = record.request === this.request;
    if (this.replayed) return record;
    throw problem('idempotency-key-reused', REQUEST_TEXTS.keyReused);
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
