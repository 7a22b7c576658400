import { existsSync } from 'node:fs';
import { appendFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { causeOf } from '../../database/errors.js';
import type { SignedCheckpoint } from '../../log/register/checkpoint.js';
import type { ShownLeague } from '../../verify/survey/shown-league.js';
import { Unreadable } from '../inputs.js';
import type { Scope } from './register.js';
import { checkpointIn, exportPath, isSavedAudit, leagueIn, SAVED, scopeIn } from './saved-audit.js';

const partial = (file: string): string => `${file}.partial`;

async function writeWhole(file: string, content: string | Iterable<Buffer>): Promise<void> {
  await writeFile(partial(file), content);
  await rename(partial(file), file);
}

/** Fills the folder of `--save`. What an earlier run left there is evidence, and is only replaced by what agrees with it. */
export class Saver {
  /** That of an earlier run. */
  earlier?: SignedCheckpoint;
  earlierLeague: ShownLeague | null = null;

  constructor(private readonly folder: string) {}

  open(scope: Scope): Promise<void> {
    return this.saving(async () => {
      await mkdir(this.folder, { recursive: true });
      if (isSavedAudit(this.folder)) {
        if (!isDeepStrictEqual(await scopeIn(this.folder), scope)) {
          throw new Error('it was saved with another --club or --token, so use another folder');
        }
      } else if ((await readdir(this.folder)).some((name) => Object.values<string>(SAVED).includes(name))) {
        throw new Error('it has files of the names that --save writes, so use another folder');
      }
      if (existsSync(this.path('checkpoint'))) this.earlier = await checkpointIn(this.folder);
      this.earlierLeague = await leagueIn(this.folder);
      await writeWhole(this.path('scope'), JSON.stringify(scope));
      await mkdir(this.path('games'), { recursive: true });
      await writeFile(partial(this.path('entries')), '');
    });
  }

  path(part: keyof typeof SAVED): string {
    return join(this.folder, SAVED[part]);
  }

  has(id: string): boolean {
    return existsSync(exportPath(this.folder, id));
  }

  addEntries(items: readonly unknown[]): Promise<void> {
    const lines = items.map((item) => `${JSON.stringify(item)}\n`);
    return this.saving(() => appendFile(partial(this.path('entries')), lines.join('')));
  }

  addGame(id: string, content: Iterable<Buffer>, isAltered: boolean): Promise<void> {
    return this.saving(async () => {
      const file = exportPath(this.folder, id);
      const before = `${file}.before`;
      if (isAltered && this.has(id) && !existsSync(before)) await rename(file, before);
      await writeWhole(file, content);
    });
  }

  /** The checkpoint comes last, and until then the earlier one fits the new entries. */
  finish({ note }: SignedCheckpoint, keys: object, league: ShownLeague | null): Promise<void> {
    return this.saving(async () => {
      await writeWhole(this.path('keys'), JSON.stringify(keys));
      if (league) await writeWhole(this.path('league'), JSON.stringify(league));
      await rename(partial(this.path('entries')), this.path('entries'));
      await writeWhole(this.path('checkpoint'), note);
    });
  }

  abandon(): Promise<void> {
    return this.saving(() => rm(partial(this.path('entries'))));
  }

  private saving(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => {
      throw new Unreadable(`Cannot save in ${this.folder}: ${causeOf(error)}`);
    });
  }
}
