import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPERATIONS } from './contract.js';

const FAILURES_SHOWN = 30;

const add = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1);
const listed = (counts) =>
  [...counts]
    .sort()
    .map(([key, count]) => `${key} × ${count}`)
    .join(', ');

/** What was sent and what came of it. */
export class Tally {
  sent = 0;
  malformed = 0;
  failures = 0;
  /** For each operation, the statuses of its valid and of its malformed requests. */
  #statuses = new Map(OPERATIONS.map((operation) => [operation, [new Map(), new Map()]]));
  #commands = new Map();
  #codes = new Set();
  #kinds = new Set();
  #folder;

  count({ operation, malformed }, { status = 'none', body }) {
    this.sent++;
    if (malformed) this.malformed++;
    add(this.#statuses.get(operation)[malformed ? 1 : 0], status);
    if (status >= 400 && body?.code) this.#codes.add(body.code);
    if (status === 200 && body?.actions && body.events) add(this.#commands, body.events[0].data.command.type);
  }

  /** Shows the first failure of each kind at once, with its request's body in a file. */
  fail({ operation, method, url, headers, bytes }, { status, text = '' }, fault) {
    this.failures++;
    const kind = `${operation.id} ${status} ${fault.replace(/\d+/g, '')}`;
    if (this.#kinds.has(kind) || this.#kinds.add(kind).size > FAILURES_SHOWN) return;
    this.#folder ??= mkdtempSync(join(tmpdir(), 'finans-fuzz-'));
    const file = join(this.#folder, `body-${this.#kinds.size}`);
    writeFileSync(file, bytes);
    const lines = [`FAILED: ${fault}`, `${method} ${url}`, JSON.stringify(headers), file, `${status} ${text}`];
    console.log(lines.map((line) => line.slice(0, 500)).join('\n  '));
  }

  /** The operations that never succeeded, so that the run says little of them. */
  unreached() {
    const succeeded = ([valid]) => [...valid.keys()].some((status) => status < 300);
    return OPERATIONS.filter((operation) => !succeeded(this.#statuses.get(operation)));
  }

  print() {
    for (const [{ method, template }, [valid, malformed]] of this.#statuses) {
      console.log(`${method} ${template}\n  valid      ${listed(valid)}\n  malformed  ${listed(malformed)}`);
    }
    console.log(`\nAccepted commands of ${this.#commands.size} types: ${listed(this.#commands)}`);
    console.log(`\n${this.#codes.size} error codes: ${[...this.#codes].sort().join(', ')}`);
  }
}
