import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, open, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { causeOf } from '../../database/errors.js';
import { HOUR } from '../../domain/model/time.js';
import type { GameResult } from '../../verify/survey/outcomes.js';
import { parsedLine } from './saved-audit.js';

/** An older result says too little of what the server has today. */
const GOOD_FOR_MS = 24 * HOUR;

interface Line {
  question: string;
  at: number;
  result: GameResult;
}

const digestOf = (value: unknown): string => hash('sha256', JSON.stringify(value));

/** The results of a run that has not finished, so that the next need not begin again. A finished run leaves none. */
export class Journal {
  private readonly results = new Map<string, GameResult>();
  private broken = false;

  constructor(private readonly file: string) {}

  /** For a run that saves nothing. Other users can write in the temporary folder, and so could plant results there. */
  static inCache(subject: unknown): Journal {
    const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
    return new Journal(join(cache, 'finans', `verify-${digestOf(subject).slice(0, 16)}.jsonl`));
  }

  /** Gives the number of results that are left from an earlier run. */
  async open(): Promise<number> {
    await this.attempt(async () => {
      await mkdir(dirname(this.file), { recursive: true, mode: 0o700 });
      if (!existsSync(this.file)) return;
      for await (const text of (await open(this.file)).readLines()) {
        const line = parsedLine(text) as Line | undefined;
        if (line && Date.now() - line.at < GOOD_FOR_MS) this.results.set(line.question, line.result);
      }
    });
    return this.results.size;
  }

  /** `question` is all that the result depends on, besides the export. */
  find(question: unknown): GameResult | undefined {
    return this.results.get(digestOf(question));
  }

  note(question: unknown, result: GameResult): Promise<void> {
    const line: Line = { question: digestOf(question), at: Date.now(), result };
    // The line before may have been cut off.
    return this.attempt(() => appendFile(this.file, `\n${JSON.stringify(line)}`));
  }

  close(): Promise<void> {
    return this.attempt(() => rm(this.file, { force: true }));
  }

  /** An audit is worth making even where nothing can be written. */
  private async attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      if (!this.broken) console.error(`finans: This run cannot be resumed: ${causeOf(error)}`);
      this.broken = true;
    });
  }
}
