import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { examine, type Examination, type Task } from '../../verify/survey/examine.js';

/** Audits exports on all cores, and holds no more of them than keeps the cores busy. */
export class Examiners {
  private readonly pool?: Piscina<Task, Examination>;

  constructor(private readonly threads = availableParallelism()) {
    if (threads === 1) return;
    const filename = new URL('./examiner.js', import.meta.url).href;
    // A thread that is kept has its code compiled already.
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads: threads, idleTimeout: Infinity });
  }

  examine(task: Task): Promise<Examination> {
    return this.pool ? this.pool.run(task) : examine(task);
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
