import { createReadStream, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseJsonFile } from '../../json/json-file.js';
import { textOf } from '../../json/text.js';
import { readCheckpoint, type SignedCheckpoint } from '../../log/register/checkpoint.js';
import { isUuid } from '../../log/uuid.js';
import { membersOf } from '../../verify/checks/check.js';
import type { GameResult } from '../../verify/survey/outcomes.js';
import type { RegisteredGame } from '../../verify/survey/register-copy.js';
import { shownLeagueIn, type ShownLeague } from '../../verify/survey/shown-league.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { withExportFile } from '../export-files.js';
import { cannotRead, contentOf, keysInDocument, Unreadable, UnreadableGame } from '../inputs.js';
import { isFolder } from './files.js';
import type { Archive, Judge, Scope } from './register.js';

/** What `--save` puts in its folder. */
export const SAVED = {
  checkpoint: 'checkpoint.txt',
  entries: 'register.jsonl',
  keys: 'keys.json',
  scope: 'scope.json',
  games: 'games',
  /** Only for a club. */
  league: 'league.json',
  /** Only while a run is unfinished. */
  journal: 'unfinished.jsonl',
} as const;

export function exportPath(folder: string, id: string): string {
  return join(folder, SAVED.games, `${id}.json`);
}

/** Either sign will do, so that losing one file cannot turn it into a folder that nothing is missing from. */
export function isSavedAudit(folder: string): boolean {
  return [SAVED.entries, SAVED.scope].some((name) => existsSync(join(folder, name)));
}

async function readWith<Value>(file: string, read: (content: Buffer) => Value): Promise<Value> {
  const content = await contentOf(file);
  try {
    return read(content);
  } catch (error) {
    return cannotRead(file)(error);
  }
}

/** In a file, or in a folder that `--save` has made. */
export async function checkpointIn(path: string): Promise<SignedCheckpoint> {
  const file = isFolder(path) ? join(path, SAVED.checkpoint) : path;
  const checkpoint = readCheckpoint(await readWith(file, textOf));
  return checkpoint ?? cannotRead(file)('it is not a checkpoint as GET /v1/register/checkpoint gives it, in UTF-8.');
}

export async function scopeIn(folder: string): Promise<Scope> {
  const { club, withToken } = membersOf(await readWith(join(folder, SAVED.scope), parseJsonFile));
  return { club: typeof club === 'string' ? club : null, withToken: withToken === true };
}

/** What was saved of a club's league in this folder, or beside this checkpoint. */
export async function leagueIn(path: string): Promise<ShownLeague | null> {
  const folder = isFolder(path) ? path : dirname(path);
  const file = join(folder, SAVED.league);
  return isSavedAudit(folder) && existsSync(file) ? shownLeagueIn(await readWith(file, parseJsonFile)) : null;
}

/** Undefined for a line that is not JSON. */
export function parsedLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

async function idsIn(games: string): Promise<string[]> {
  // Git and some archives leave an empty folder out.
  const names = isFolder(games) ? await readdir(games).catch(cannotRead(games)) : [];
  return names.flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []).filter(isUuid);
}

/** A folder that `--save` has made. */
export class SavedAudit implements Archive {
  private constructor(
    private readonly folder: string,
    readonly scope: Scope,
    readonly publicKeys: string[],
    readonly listed: string[],
  ) {}

  static async in(folder: string): Promise<SavedAudit> {
    if (existsSync(join(folder, SAVED.journal))) {
      throw new Unreadable(`Saving in ${folder} was interrupted. Run that command again to finish it.`);
    }
    const keys = keysInDocument(await readWith(join(folder, SAVED.keys), parseJsonFile));
    return new SavedAudit(folder, await scopeIn(folder), keys, await idsIn(join(folder, SAVED.games)));
  }

  checkpoint(): Promise<SignedCheckpoint> {
    return checkpointIn(this.folder);
  }

  league(): Promise<ShownLeague | null> {
    return leagueIn(this.folder);
  }

  async *entries(from: number, to: number): AsyncGenerator<unknown> {
    const file = join(this.folder, SAVED.entries);
    const input = createReadStream(file);
    let index = 0;
    try {
      for await (const line of createInterface({ input, crlfDelay: Infinity })) {
        if (index++ >= from) yield parsedLine(line);
        if (index === to) return;
      }
    } catch (error) {
      cannotRead(file)(error);
    } finally {
      input.destroy();
    }
  }

  async game(id: string, _registered: RegisteredGame, judge: Judge): Promise<GameResult> {
    const file = exportPath(this.folder, id);
    if (!existsSync(file)) return judge(SURVEY_TEXTS.notSaved);
    return withExportFile(file, judge).catch((error: unknown) => {
      throw error instanceof Unreadable ? new UnreadableGame(error.message) : error;
    });
  }
}
