import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnServer } from '../harness/processes.js';
import { CLI } from '../harness/product.js';

export const ADMIN_TOKEN = 'the-admin-token-of-this-run';

/** The settings for an embedded database in a new temporary folder. */
export function embeddedDatabase(atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'finans-embedded-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  // A killed process leaves its socket's folder behind, so that goes here too.
  return { FINANS_DATA_DIR: join(folder, 'data'), TMPDIR: folder };
}

/** `finans serve` in a process of its own. Its `port` is new after each start. */
export class Instance {
  /** What it has logged as an error, and each time that it ended unasked. */
  complaints = [];
  /** While its database may be down. It is then started again until it runs, as a supervisor would. */
  supervised = false;

  constructor(settings, nodeOptions = []) {
    const { PATH, FINANS_DIST } = process.env;
    this.env = { PATH, FINANS_DIST, PORT: '0', FINANS_ADMIN_TOKEN: ADMIN_TOKEN, FINANS_QUOTA_MB: 'off', ...settings };
    this.args = [...nodeOptions, CLI, 'serve'];
  }

  async start() {
    for (;;) {
      try {
        return await this.#spawn();
      } catch (error) {
        if (!this.supervised || this.child.killed) throw error;
      }
    }
  }

  async #spawn() {
    const { child, ended, listening } = spawnServer(this.args, this.env, (line) => {
      if (/^{"level":"(error|fatal)"/.test(line)) this.complaints.push(`An instance logged ${line}`);
    });
    this.child = child;
    this.ended = ended.then(([status, signal]) => {
      const unasked = this.port !== undefined;
      this.port = undefined;
      if (unasked) this.complaints.push(`An instance ended by itself, with ${signal ?? `status ${status}`}`);
    });
    this.port = await listening;
  }

  async kill() {
    // The port may go to another program.
    this.port = undefined;
    this.child?.kill('SIGKILL');
    await this.ended;
  }
}
