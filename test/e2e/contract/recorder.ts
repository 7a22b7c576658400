import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { mock } from 'node:test';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ClockService } from '../../../src/database/clock.service.js';
import { CREATED_AT } from '../../support/a-game.js';
import type { Answer } from '../../support/contract.js';
import type { Api, Call } from '../../support/service.js';

export interface Exchange extends Answer {
  method: 'get' | 'post' | 'patch' | 'delete';
  path: string;
  sent: unknown;
  body: any;
}

/** Seeds the ids, tokens and seeds, so that the same requests get the same answers. */
export function seedChance() {
  let draws = 0;
  const bytes = (size: number) =>
    crypto.createHash('shake256', { outputLength: size }).update(`example ${draws++}`).digest();
  const uuid = () =>
    bytes(15)
      .toString('hex')
      .replace(/^(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
  mock.method(crypto, 'randomBytes', bytes);
  // Prisma draws an id for each transaction, and those of the outbox come when a timer says so.
  const { randomUUID } = crypto;
  // Only the nearest caller counts, since our own code runs below Prisma's in a transaction.
  const caller = () => new Error().stack!.split('\n').find((line) => /\/(node_modules|src|dist)\//.test(line));
  mock.method(crypto, 'randomUUID', () => (caller()?.includes('@prisma') ? randomUUID() : uuid()));
  syncBuiltinESMExports();
}

/** Only the date stands still: timers run. */
export function stopClock() {
  mock.method(ClockService.prototype, 'now', () => Date.parse(CREATED_AT));
  mock.timers.enable({ apis: ['Date'], now: Date.parse(CREATED_AT) });
}

/** Of a stream, the `data` of its first message, which is what the contract describes. */
async function bodyOf(response: Response) {
  const type = response.headers.get('content-type') ?? '';
  // A backup differs from run to run, and is no text.
  if (type === 'application/gzip') return response.arrayBuffer().then(() => '(gzipped lines of JSON)');
  if (!type.startsWith('text/event-stream')) return type.includes('json') ? response.json() : response.text();
  const messages = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { data } of messages) return JSON.parse(data);
}

/** A client that keeps what it is told. It checks nothing against openapi.yaml, which may be out of date. */
export class Recorder {
  readonly exchanges: Exchange[] = [];

  constructor(readonly api: Api) {}

  get(path: string, call: Call = {}) {
    return this.send('get', path, undefined, call);
  }

  /** A string is sent as it is. */
  post(path: string, body: unknown, call: Call = {}) {
    return this.send('post', path, body, call);
  }

  delete(path: string, call: Call = {}) {
    return this.send('delete', path, undefined, call);
  }

  patch(path: string, body: unknown, call: Call = {}) {
    return this.send('patch', path, body, call);
  }

  /** Gives the body of the answer. */
  private async send(method: Exchange['method'], path: string, sent: unknown, { token, key, headers }: Call) {
    const response = await fetch(this.api.url + path, {
      method: method.toUpperCase(),
      body: typeof sent === 'string' ? sent : JSON.stringify(sent),
      headers: {
        ...(sent !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
    });
    const body = await bodyOf(response);
    this.exchanges.push({
      method,
      path,
      sent,
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body,
    });
    return body;
  }
}
