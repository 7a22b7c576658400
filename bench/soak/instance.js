import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CLI } from '../harness/product.js';

export const ADMIN_TOKEN = 'admin-of-this-run';
const LONGEST_START_MS = 120_000;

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

  constructor(settings, nodeOptions = []) {
    const { PATH, FINANS_DIST } = process.env;
    this.env = { PATH, FINANS_DIST, PORT: '0', FINANS_ADMIN_TOKEN: ADMIN_TOKEN, ...settings };
    this.args = [...nodeOptions, CLI, 'serve'];
  }

  async start() {
    const child = spawn(process.execPath, this.args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.child = child;
    this.ended = once(child, 'close').then(([status, signal]) => {
      this.port = undefined;
      if (!child.killed) this.complaints.push(`An instance ended by itself, with ${signal ?? `status ${status}`}`);
    });
    this.port = await new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        if (/^{"level":"(error|fatal)"/.test(line)) this.complaints.push(`An instance logged ${line}`);
        const [, port] = /listening at http:[^"]+:(\d+)/.exec(line) ?? [];
        if (port) resolve(Number(port));
      });
      const fail = () => reject(new Error('An instance did not start'));
      this.ended.then(fail);
      setTimeout(fail, LONGEST_START_MS).unref();
    });
  }

  async kill() {
    // The port may go to another program.
    this.port = undefined;
    this.child?.kill('SIGKILL');
    await this.ended;
  }
}
