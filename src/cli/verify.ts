import type { Language } from '../domain/index.js';
import { readExportFile } from '../log/export-file.js';
import { UnreadableExport } from '../log/unreadable-export.js';
import { audit } from '../verify/auditor.js';
import type { Trust } from '../verify/checks/receipt.js';
import { noteOn, type AuditNote } from '../verify/notes.js';
import { reportOf, type AuditReport } from '../verify/report.js';
import type { Survey } from '../verify/survey/outcomes.js';
import { VERDICT_TEXTS } from '../wording/audit/verdicts.js';
import { withExportFile } from './export-files.js';
import { publicKeysIn, Unreadable } from './inputs.js';
import { Examiners } from './survey/examiners.js';
import { isFolder, surveyFiles } from './survey/files.js';
import { readableSurvey } from './survey/print.js';
import { Progress } from './survey/progress.js';
import { surveyRegister, type Run } from './survey/register.js';
import { checkpointIn, isSavedAudit, leagueIn, SavedAudit } from './survey/saved-audit.js';
import { Server, type ServerOptions } from './survey/server.js';

export interface VerifyOptions extends ServerOptions {
  key?: string[];
  json?: boolean;
  lang: Language;
  since?: string;
  threads?: number;
}

const URL_SCHEME = /^https?:\/\//i;

function readable({ verdict, checks, notes }: AuditReport & { notes: AuditNote[] }, language: Language): string {
  const lines = checks.map(({ name, status, version, detail = '' }) => {
    const place = version === undefined ? '' : `version ${version}: `;
    return `${status.padEnd(13)} ${name.padEnd(13)} ${place}${detail}`.trimEnd();
  });
  const noted = notes.map(({ kind, detail }) => `${'note'.padEnd(13)} ${kind.padEnd(13)} ${detail}`);
  return [...lines, ...noted, '', VERDICT_TEXTS[verdict][language]].join('\n');
}

async function verifyOne(file: string, trust: Trust, { json, lang }: VerifyOptions): Promise<number> {
  try {
    const { findings, state, notes } = await withExportFile(file, async (descriptor) =>
      audit(await readExportFile(descriptor), trust),
    );
    const report = { ...reportOf(findings, lang), notes: notes.map((kind) => noteOn(state?.id, kind, lang)) };
    console.log(json ? JSON.stringify(report, null, 2) : readable(report, lang));
    return report.ok ? 0 : 1;
  } catch (error) {
    throw error instanceof UnreadableExport ? new Unreadable(`${file}: ${error.sentence(lang)}`) : error;
  }
}

async function verifyMany(
  survey: (run: Run) => Promise<Survey>,
  trust: Trust,
  options: VerifyOptions,
): Promise<number> {
  const { json, lang: language, threads, since } = options;
  const earlier = since === undefined ? [] : [await checkpointIn(since)];
  const earlierLeague = since === undefined ? null : await leagueIn(since);
  const [examiners, progress] = [new Examiners(threads), new Progress(language)];
  const report = await survey({ trust, language, since: earlier, earlierLeague, examiners, progress }).finally(() => {
    progress.clear();
    return examiners.close();
  });
  console.log(json ? JSON.stringify(report, null, 2) : readableSurvey(report, language));
  return !report.ok ? 1 : report.counts.unreadable > 0 ? 2 : 0;
}

async function verifySources(sources: string[], options: VerifyOptions): Promise<number> {
  const { key = [], since, club, save } = options;
  const [first = '-'] = sources;
  const whole = sources.find((source) => URL_SCHEME.test(source) || isSavedAudit(source));
  if (whole && sources.length > 1) throw new Unreadable(`${whole} has a register, so verify it on its own.`);
  if (!URL_SCHEME.test(first) && (club ?? save) !== undefined) {
    throw new Unreadable('--club and --save need the URL of a server, which begins with http:// or https://.');
  }
  if (!whole && since !== undefined) {
    throw new Unreadable('--since needs the URL of a server, or a folder that --save has made.');
  }

  const trust = { publicKeys: (await Promise.all(key.map(publicKeysIn))).flat(), only: key.length > 0 };
  if (whole) {
    const open = (run: Run): Promise<Server | SavedAudit> =>
      URL_SCHEME.test(whole) ? Server.at(whole, options, run) : SavedAudit.in(whole);
    return verifyMany(async (run) => surveyRegister(await open(run), run), trust, options);
  }
  if (sources.length === 1 && !isFolder(first)) return verifyOne(first, trust, options);
  return verifyMany((run) => surveyFiles(sources, key, run), trust, options);
}

/** Prints the report, and gives the exit status. */
export async function verify(sources: string[], options: VerifyOptions): Promise<number> {
  try {
    return await verifySources(sources, options);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    console.error(`finans: ${error.message}`);
    return 2;
  }
}
