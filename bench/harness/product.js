import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const BUILD = resolve(process.env.FINANS_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)));

export const CLI = resolve(BUILD, 'cli/main.js');

/** A module of the build that is measured: `dist`, or the folder in FINANS_DIST. */
export function product(module) {
  return import(pathToFileURL(resolve(BUILD, `${module}.js`)).href);
}
