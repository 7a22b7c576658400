import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Examination } from '../../verify/survey/examine.js';
import { ofFile, surveyOf, type GameResult, type Survey } from '../../verify/survey/outcomes.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { withExportFile } from '../export-files.js';
import { cannotRead, Unreadable } from '../inputs.js';
import type { Run } from './register.js';

/** Not the hidden ones, such as those that macOS puts beside each file. */
const JSON_FILE = /^[^.].*\.json$/is;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export async function filesIn(source: string): Promise<string[]> {
  if (!isFolder(source)) return [source];
  const names = (await readdir(source).catch(cannotRead(source))).filter((name) => JSON_FILE.test(name));
  if (names.length === 0) throw new Unreadable(`${source} has no .json file.`);
  return names.sort().map((name) => join(source, name));
}

function unreadable(error: unknown): Examination {
  if (!(error instanceof Unreadable)) throw error;
  return { verdict: 'unreadable', events: 0, detail: error.message };
}

/** Each file once, and not the `keyFiles`, which people keep beside their exports. */
export async function surveyFiles(sources: string[], keyFiles: string[], run: Run): Promise<Survey> {
  const { trust, language, examiners, progress } = run;
  const byPath = new Map((await Promise.all(sources.map(filesIn))).flat().map((file) => [resolve(file), file]));
  for (const file of keyFiles) byPath.delete(resolve(file));
  if (byPath.size === 0) throw new Unreadable('There is no export to verify, only keys.');

  const results: GameResult[] = [];
  let done = 0;
  await examiners.each([...byPath.values()], async (file, place) => {
    const examine = (descriptor: number): Promise<Examination> =>
      examiners.examine({ descriptor, trust, pins: [], language });
    results[place] = ofFile(file, await withExportFile(file, examine).catch(unreadable));
    progress.show(SURVEY_TEXTS.gamesDone(++done, byPath.size));
  });
  return surveyOf(results, null, language);
}
