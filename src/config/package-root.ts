import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error(`There is no package.json above ${import.meta.url}`);
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with the package, whether we run from source, from a build or from node_modules. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}

export function packageManifest(): { version: string; description: string } {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string; description: string };
}
