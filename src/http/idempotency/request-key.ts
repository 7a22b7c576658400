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

/** A key may be sent as an RFC 8941 string, in quotes. */
function unquoted(key: string): string {
  return QUOTED.exec(key)?.[1]?.replace(/\\(.)/g, '$1') ?? key;
}

function idOf(scoped: string): string {
  return hash('sha256', `id\n${scoped}`);
}

function secretOf(scoped: string): Buffer {
  return hash('sha256', `secret\n${scoped}`, 'buffer');
}

/** An `Idempotency-Key`, scoped to token and path. The key itself is never stored, only hashes of it. */
export class RequestKey {
  readonly id: string;
  /** Whether a record has shown the request to be a repeat. */
  replayed = false;

  private constructor(
    private readonly scoped: string,
    /** What tells this request from another with the same key. A handler may put a better fingerprint in its place. */
    public body: unknown,
    private readonly personal: boolean,
  ) {
    this.id = idOf(scoped);
  }

  /** Not made at once, since a command's body has not been validated by then. */
  private get request(): string {
    return hash('sha256', canonicalJson(this.personal ? [this.scoped, this.body] : this.body));
  }

  static of(
    request: FastifyRequest,
    { token, personal = false }: Authentication,
    body: unknown,
    secret = false,
  ): RequestKey {
    const key = unquoted(String(request.headers['idempotency-key']));
    if ((secret ? RANDOM_UUID : ANY_KEY).test(key)) {
      const ids = Object.values(request.params as Record<string, string>).join('/');
      return new RequestKey(
        `${token ?? ''}\n${request.routeOptions.url}\n${ids.toLowerCase()}\n${key}`,
        body,
        personal,
      );
    }
    throw invalidField('Idempotency-Key', secret ? FIELD_TEXTS.randomKey : FIELD_TEXTS.printableKey);
  }

  /** `answer` is kept only where the log cannot give it again, and only this key opens it. */
  record(firstVersion: number, lastVersion: number, answer?: object): IdempotencyRecord {
    return {
      key: this.id,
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

  open<Answer>({ answer = '' }: IdempotencyRecord): Answer {
    const sealed = Buffer.from(answer, 'hex');
    const cipher = createDecipheriv('aes-256-gcm', secretOf(this.scoped), sealed.subarray(0, NONCE_BYTES));
    cipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const plain = Buffer.concat([cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
    return JSON.parse(plain.toString()) as Answer;
  }

  private seal(answer: object): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', secretOf(this.scoped), nonce);
    const body = [cipher.update(JSON.stringify(answer)), cipher.final()];
    return Buffer.concat([nonce, ...body, cipher.getAuthTag()]).toString('hex');
  }
}
