import request from 'supertest';
import { loadConfig } from '../../src/config/config.js';
import { startService, type Service } from '../../src/service.js';
import { expectInContract } from './contract.js';
import { aDatabase, type TestDatabase } from './new-database.js';

export { eventually } from './eventually.js';

export const ADMIN_TOKEN = 'admin-token-for-the-tests';

/** A slow machine must not add events to a test's games. */
export const NO_OUTAGES = { FINANS_OUTAGE_SECONDS: '86400' };

export interface Call {
  token?: string;
  key?: string;
  headers?: Record<string, string>;
}

/** A running service, and a client of it. */
export class Api {
  service!: Service;
  database!: TestDatabase;

  constructor(private readonly env: Record<string, string> = {}) {}

  /** On a new database, unless it is given one to share. */
  async start(database?: TestDatabase) {
    this.database = database ?? (await aDatabase());
    const settings = {
      PORT: '0',
      FINANS_LOG_LEVEL: 'error',
      FINANS_RATE_LIMIT: 'off',
      ...NO_OUTAGES,
      FINANS_ADMIN_TOKEN: ADMIN_TOKEN,
    };
    this.service = await startService(loadConfig({ ...settings, ...this.database.env, ...this.env }));
    return this;
  }

  async restart() {
    await this.service.stop();
    await this.start(this.database);
  }

  get url() {
    return this.service.url;
  }

  get prisma() {
    return this.service.database.prisma;
  }

  get(path: string, call: Call = {}) {
    return this.send('get', path, undefined, call);
  }

  /** A string or a Buffer is sent as it is. */
  post(path: string, body?: string | object, call: Call = {}) {
    return this.send('post', path, body, call);
  }

  patch(path: string, body: object, call: Call = {}) {
    return this.send('patch', path, body, call);
  }

  delete(path: string, call: Call = {}) {
    return this.send('delete', path, undefined, call);
  }

  /** Every item of a list, page after page. */
  async all(path: string, call: Call = {}) {
    const items = [];
    for (let after: string | null = ''; after !== null;) {
      const cursor: string = after && `${path.includes('?') ? '&' : '?'}after=${after}`;
      const { body } = expectStatus(await this.get(path + cursor, call), 200);
      items.push(...body.items);
      after = body.next;
    }
    return items;
  }

  private async send(
    method: 'get' | 'post' | 'patch' | 'delete',
    path: string,
    body: string | object | undefined,
    call: Call,
  ) {
    const pending = request(this.url)[method](path);
    if (body !== undefined) pending.type('json');
    if (Buffer.isBuffer(body)) pending.serialize((bytes) => bytes);
    if (call.token !== undefined) pending.set('Authorization', `Bearer ${call.token}`);
    if (call.key !== undefined) pending.set('Idempotency-Key', call.key);
    const response = await pending.set(call.headers ?? {}).send(body);
    expectInContract(method, path, response);
    return response;
  }
}

/** One service for all the tests of a file. */
export function aService(env: Record<string, string> = {}) {
  const api = new Api(env);
  beforeAll(() => api.start());
  afterAll(async () => {
    await api.service.stop();
    await api.database.drop();
  }, 60_000);
  return api;
}

/** Fails with the answer's body in the message. */
export function expectStatus<Answer extends { status: number; body: unknown }>(answer: Answer, status: number) {
  if (answer.status !== status) expect({ status: answer.status, body: answer.body }).toEqual({ status });
  return answer;
}
