import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** For one request with all its tries, and for any other wait. Longer than this counts as stuck. */
export const PATIENCE_MS = 120_000;
export const LONGEST_CATCH_UP_MS = 30_000;

/** Whether `condition` came true within `ms`. */
export async function until(condition, ms) {
  const deadline = Date.now() + ms;
  while (!(await condition()) && Date.now() < deadline) await sleep(10);
  return condition();
}

/** Short at first, so that a retry can race with its first try. */
export function pauseAfter(tries) {
  return sleep(Math.min(20 * 2 ** tries, 600));
}

/** Sends each try to a random instance, and tries until the answer is a success or a refusal. */
export class Caller {
  constructor(nodes, dice, record) {
    Object.assign(this, { nodes, dice, record });
  }

  anyUrl(path) {
    return this.dice.oneOf(this.nodes).url + path;
  }

  async get(path, token) {
    const { status, body } = await this.look(path, token);
    if (status !== 200) throw new Error(`GET ${path} was refused: ${body.code}`);
    return body;
  }

  /** Gives the answer, whatever its status. */
  look(path, token) {
    return this.#insist(path, token, { method: 'GET' });
  }

  /** All the pages of a list. */
  async list(path) {
    const items = [];
    for (let query = ''; ;) {
      const page = await this.get(path + query);
      items.push(...page.items);
      if (page.next === null) return items;
      query = `?after=${encodeURIComponent(page.next)}`;
    }
  }

  post(path, token, body, key = randomUUID()) {
    const headers = { 'content-type': 'application/json', 'idempotency-key': key };
    return this.#insist(path, token, { method: 'POST', headers, body: JSON.stringify(body) });
  }

  delete(path, token) {
    return this.#insist(path, token, { method: 'DELETE' });
  }

  async #insist(path, token, init) {
    const headers = { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (let tries = 1; !signal.aborted; tries++) {
      const answer = await attempt(this.anyUrl(path), { ...init, headers, signal });
      if (answer && answer.status < 500 && answer.status !== 429) return { ...answer, retried: tries > 1 };
      if (answer?.status === 500) this.record.complain(`${init.method} ${path} was answered with 500`);
      if (init.method === 'POST') this.record.count(answer ? `POSTs answered ${answer.status}` : 'POSTs not answered');
      await pauseAfter(tries);
    }
    throw new Error(`${init.method} ${path} got no answer in ${PATIENCE_MS / 1000} s`);
  }
}

/** Null if the connection fails before the whole answer has come. */
async function attempt(url, init) {
  try {
    const response = await fetch(url, init);
    const replayed = response.headers.has('idempotent-replayed');
    return { status: response.status, replayed, body: response.status === 204 ? null : await response.json() };
  } catch {
    return null;
  }
}
