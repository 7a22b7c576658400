import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { causeOf } from '../../database/errors.js';
import { examine, type Examination, type Task } from '../../verify/survey/examine.js';
import { UnreadableGame } from '../inputs.js';

/** Work on one export: a module's default export, and the module's address for a thread to load. */
export interface Job<Given, Result> {
  url: URL;
  work: (task: Given) => Promise<Result>;
}

const AUDIT: Job<Task, Examination> = { url: new URL('./examiner.js', import.meta.url), work: examine };

/** Audits exports on all cores, and holds no more of them than keeps the cores busy. */
export class Examiners {
  private readonly threads: number;
  private readonly pool?: Piscina;

  /** Unless one thread is asked for, none of the work is done in this one, which a game could run out of memory. */
  constructor(threads?: number) {
    this.threads = threads ?? availableParallelism();
    if (threads === 1) return;
    const filename = AUDIT.url.href;
    // A thread that is kept has its code compiled already.
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads: this.threads, idleTimeout: Infinity });
  }

  examine(task: Task): Promise<Examination> {
    return this.run(AUDIT, task);
  }

  async run<Given, Result>({ url, work }: Job<Given, Result>, task: Given): Promise<Result> {
    try {
      return await (this.pool ? (this.pool.run(task, { filename: url.href }) as Promise<Result>) : work(task));
    } catch (error) {
      throw new UnreadableGame(`Cannot audit it: ${causeOf(error)}`);
    }
  }

  /** While each thread audits one export, its next is fetched. After a failure no more is begun. */
  async each<Item>(items: readonly Item[], work: (item: Item, place: number) => Promise<void>): Promise<void> {
    const waiting = items.entries();
    const errors: unknown[] = [];
    const lane = async (): Promise<void> => {
      for (const [place, item] of waiting) {
        await work(item, place).catch((error: unknown) => errors.push(error));
        if (errors.length > 0) return;
      }
    };
    await Promise.all(Array.from({ length: 2 * this.threads }, lane));
    if (errors.length > 0) throw errors[0];
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
