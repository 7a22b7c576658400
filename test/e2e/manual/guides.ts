import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../../src/config/package-root.js';
import { later } from '../../support/clean-up.js';
import { aBuild } from '../../support/processes.js';

export const withCurl = spawnSync('curl', ['--version']).status === 0 ? it : it.skip;

export function blocksOf(guide: string): string[] {
  const text = readFileSync(packagePath('docs', 'guides', guide), 'utf8');
  return [...text.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
}

export function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'finans-guide-'));
  later(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs commands as they are pasted into a shell, with `npx finans` as this source's. Gives what they print. */
export async function pasted(script: string, cwd: string, env: object = {}) {
  const npx = `npx() { shift && node "${join(aBuild(), 'cli', 'main.js')}" "$@"; }\n`;
  const options = { cwd, env: { ...process.env, XDG_CACHE_HOME: cwd, ...env } };
  return (await promisify(execFile)('sh', ['-ec', npx + script], options)).stdout;
}
