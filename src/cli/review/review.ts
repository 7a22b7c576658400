import { basename, dirname, resolve } from 'node:path';
import { MODEL_NAME } from '../../analysis/index.js';
import { MAX_NAME_LENGTH, type Language } from '../../domain/index.js';
import { pseudonymOf } from '../../league/pseudonyms.js';
import { REPORT_TEXTS } from '../../wording/review-report.js';
import { withExportFile } from '../export-files.js';
import { Unreadable } from '../inputs.js';
import { Examiners } from '../survey/examiners.js';
import { filesIn, isFolder } from '../survey/files.js';
import { Progress } from '../survey/progress.js';
import { exportPath, isSavedAudit, leagueIn, SAVED, SavedAudit } from '../survey/saved-audit.js';
import { readableReport, type ReviewReport } from './report.js';
import reviewFile, { type Reviewed, type ReviewTask, type Skipped } from './review-file.js';
import { totalsOf } from './totals.js';

export interface ReviewOptions {
  json?: boolean;
  lang: Language;
  threads?: number;
}

const JOB = { url: new URL('./review-file.js', import.meta.url), work: reviewFile };

async function exportsIn(source: string): Promise<string[]> {
  if (/^https?:\/\//i.test(source)) {
    throw new Unreadable(`review reads files. Save the games first: finans verify ${source} --save FOLDER`);
  }
  if (!isSavedAudit(source)) return filesIn(source);
  return (await SavedAudit.in(source)).listed.toSorted().map((id) => exportPath(source, id));
}

/** By pseudonym, from each saved folder that one of these exports lies in. */
async function memberNames(files: readonly string[]): Promise<Map<string, string>> {
  const folders = [...new Set(files.map((file) => dirname(resolve(file))))];
  const leagues = await Promise.all(
    folders.filter((folder) => basename(folder) === SAVED.games).map((folder) => leagueIn(dirname(folder))),
  );
  const members = leagues.flatMap((league) => league?.members ?? []).filter(({ name }) => name !== '');
  return new Map(members.map(({ id, name }) => [pseudonymOf(id), [...name].slice(0, MAX_NAME_LENGTH).join('')]));
}

function unreadable(error: unknown): Skipped {
  if (!(error instanceof Unreadable)) throw error;
  return { reason: 'unreadable', detail: error.message };
}

async function reviewAll(
  files: readonly string[],
  task: Omit<ReviewTask, 'descriptor'>,
  threads?: number,
): Promise<(Reviewed | Skipped)[]> {
  const [examiners, progress] = [new Examiners(threads), new Progress(task.language)];
  const results: (Reviewed | Skipped)[] = [];
  let done = 0;
  try {
    await examiners.each(files, async (file, place) => {
      const work = (descriptor: number): Promise<Reviewed | Skipped> => examiners.run(JOB, { ...task, descriptor });
      results[place] = await withExportFile(file, work).catch(unreadable);
      if (files.length > 1) progress.show(REPORT_TEXTS.progress(++done, files.length));
    });
    return results;
  } finally {
    progress.clear();
    await examiners.close();
  }
}

async function reportOn(sources: string[], { lang: language, threads }: ReviewOptions): Promise<ReviewReport> {
  const listed = (await Promise.all(sources.map(exportsIn))).flat();
  const files = [...new Map(listed.map((file) => [resolve(file), file])).values()];
  const names = await memberNames(files);
  const isSingle = files.length === 1 && !sources.some(isFolder);
  const results = await reviewAll(files, { language, namesInMoments: isSingle ? names : undefined }, threads);

  const { games, skipped }: Pick<ReviewReport, 'games' | 'skipped'> = { games: [], skipped: [] };
  const fileByEnding = new Map<string, string>();
  let moments: ReviewReport['moments'];
  for (const [place, result] of results.entries()) {
    const file = files[place] as string;
    const original = 'ending' in result ? fileByEnding.get(result.ending) : undefined;
    if ('reason' in result) skipped.push({ file, ...result });
    else if (original) skipped.push({ file, reason: 'duplicate', detail: REPORT_TEXTS.duplicate(original)[language] });
    else {
      fileByEnding.set(result.ending, file);
      games.push({ file, game: result.game, items: result.items, gifts: result.gifts });
      ({ moments } = result);
    }
  }
  return { model: MODEL_NAME, ...totalsOf(games, names), moments, games, skipped };
}

/** Prints the report, and gives the exit status. */
export async function review(sources: string[], options: ReviewOptions): Promise<number> {
  try {
    const report = await reportOn(sources, options);
    console.log(options.json ? JSON.stringify(report, null, 2) : readableReport(report, options.lang));
    const isShort = report.skipped.some(({ reason }) => reason === 'unreadable' || reason === 'failed');
    return isShort || report.games.length === 0 ? 2 : 0;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    console.error(`finans: ${error.message}`);
    return 2;
  }
}
