import { spawn, type ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from '@swc/core';
import { packagePath } from '../../src/config/package-root.js';
import { putInPlace } from './put-in-place.js';
import { QUICK_WASM } from './quick-wasm.js';
import { Api, eventually, NO_OUTAGES } from './service.js';

const STALE_BUILD_MS = 3_600_000;
const SWC = {
  swcrc: false,
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
} as const;

let built: string | undefined;

/** The folder with a build of the source as it stands. */
export function aBuild() {
  return (built ??= build());
}

/** Reuses an earlier build of the same source. */
function build() {
  const sources = (readdirSync(packagePath('src'), { recursive: true }) as string[])
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(packagePath('src', path), 'utf8')]);
  const builds = packagePath('.tmp', 'builds');
  const folder = join(builds, createHash('sha256').update(JSON.stringify(sources)).digest('hex').slice(0, 12));
  if (!existsSync(folder)) {
    mkdirSync(builds, { recursive: true });
    for (const old of readdirSync(builds).map((name) => join(builds, name))) {
      const madeAt = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (madeAt < Date.now() - STALE_BUILD_MS) rmSync(old, { recursive: true, force: true });
    }
    const draft = mkdtempSync(`${folder}-`);
    for (const [path, text] of sources) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path.replace(/ts$/, 'js')), transformSync(text, SWC).code);
    }
    putInPlace(draft, folder);
  }
  return folder;
}

/** `finans` in a process of its own. */
export class Finans {
  readonly child: ChildProcess;
  readonly ended: Promise<{ status: number | null; stdout: string; stderr: string }>;
  stdout = '';
  stderr = '';

  /** `main` is that of another build than the source's. */
  constructor(args: string[], env: object = {}, main = join(aBuild(), 'cli', 'main.js')) {
    const settings = { PATH: process.env.PATH, PORT: '0', ...NO_OUTAGES, ...env };
    this.child = spawn(process.execPath, [...QUICK_WASM, main, ...args], { env: settings });
    this.child.stdout!.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(([status]) => ({ status, stdout: this.stdout, stderr: this.stderr }));
  }

  /** The address that `serve` says it listens on. */
  url() {
    return eventually(
      async () => {
        if (this.child.exitCode !== null) throw new Error(`It did not start: ${this.stderr}`);
        return /listening at (http:[^"]+)/.exec(this.stdout)?.[1];
      },
      { what: () => `finans to listen. It has said: ${this.stdout}${this.stderr}` },
    );
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.ended;
  }
}

export function runFinans(args: string[], env: object = {}) {
  return new Finans(args, env).ended;
}

/** A client of a service in another process. */
export class RemoteApi extends Api {
  constructor(private readonly address: string) {
    super();
  }

  override get url() {
    return this.address;
  }
}
