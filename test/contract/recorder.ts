import crypto from 'node:crypto';
import { CREATED_AT } from '../support/a-game.js';
import type { Answer } from '../support/contract.js';
import type { Api, Call } from '../support/service.js';
import { stopTimeAt } from '../support/time.js';

export interface Exchange extends Answer {
  method: 'get' | 'post';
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
  jest.spyOn(crypto, 'randomBytes').mockImplementation(bytes);
  jest.spyOn(crypto, 'randomUUID').mockImplementation(uuid as typeof crypto.randomUUID);
}

/** Only the date stands still: timers run. */
export function stopClock() {
  const timers = [
    'setTimeout',
    'clearTimeout',
    'setInterval',
    'clearInterval',
    'setImmediate',
    'clearImmediate',
  ] as const;
  stopTimeAt(CREATED_AT);
  jest.useFakeTimers({
    now: new Date(CREATED_AT),
    doNotFake: [...timers, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'],
  });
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

  /** Gives the body of the answer. */
  private async send(method: Exchange['method'], path: string, sent: unknown, { token, key, headers }: Call) {
    const response = await fetch(this.api.url + path, {
      method,
      body: typeof sent === 'string' ? sent : JSON.stringify(sent),
      headers: {
        ...(sent !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
    });
    const text = await response.text();
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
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
