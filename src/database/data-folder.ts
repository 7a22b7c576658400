import { existsSync, readFileSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { packagePath } from '../config/package-root.js';

const SYNCS_AT_ONCE = 16;

/** What initdb makes. The build runs it, and so saves each first start two seconds. */
export const EMPTY_DATA_FOLDER = packagePath('dist', 'empty-database.tar.gz');

/** The major version of the PostgreSQL that made the folder, or null if it holds no database. */
export function majorOf(folder: string): string | null {
  const file = join(folder, 'PG_VERSION');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
}

async function sync(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}

/** Unless it exists. It is unpacked under another name, so that a kill during the first start leaves no half-made database. */
export async function makeDataFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  const { extract } = await import('tar');
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { mode: 0o700 });
  extract({ file: EMPTY_DATA_FOLDER, cwd: unfinished, sync: true, strict: true, preserveOwner: false });
  const entries = ['.', ...(await readdir(unfinished, { recursive: true }))];
  await pLimit(SYNCS_AT_ONCE).map(entries, (entry) => sync(join(unfinished, entry)));
  await rename(unfinished, folder);
  await sync(dirname(folder));
}
