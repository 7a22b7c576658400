import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The build that is put to the test. */
export const BUILD = resolve(process.env.FINANS_DIST ?? 'dist');

export function inBuild(path) {
  return pathToFileURL(resolve(BUILD, path)).href;
}
