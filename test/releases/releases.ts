import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const ROOT = join(__dirname, '..', '..');
const FIXTURES = join(ROOT, 'test', 'fixtures');

export interface Exchange {
  request: { method: string; path: string; headers: Record<string, string>; body?: string };
  answer: { status: number; headers: Record<string, string>; body: any };
}

/** What recorder/main.js kept of one release. */
export class Release {
  constructor(readonly name: string) {}

  path(file: string) {
    return join(FIXTURES, this.name, file);
  }

  read(file: string) {
    const bytes = readFileSync(this.path(file));
    return file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes;
  }

  json(file: string) {
    return JSON.parse(this.read(file).toString());
  }
}

export const RELEASES = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('release-'))
  .map((name) => new Release(name));

/** Those whose program is kept too. */
export const RUNNABLE = RELEASES.filter((release) => existsSync(release.path('program.tar.br')));
