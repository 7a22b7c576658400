import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { FairQueue, type Asker, type FairQueueLimits } from './fair-queue.js';

/** A read of no more events than this costs about as much as a read of the past, and waits for nobody. */
export const SMALL_READ_EVENTS = 200;

const JOBS: FairQueueLimits = {
  running: { perAddress: 1, inAll: 2 },
  places: {
    perAddress: 64,
    inAll: 256,
    unit: LIMIT_TEXTS.jobs,
  },
};
const TRIALS: FairQueueLimits = { ...JOBS, places: { ...JOBS.places, unit: LIMIT_TEXTS.trials } };
/** Of positions, and as many of reviews. Each has a thread. */
export const ANALYSES_AT_ONCE = 2;

const ANALYSES: FairQueueLimits = {
  running: { perAddress: 1, inAll: ANALYSES_AT_ONCE },
  places: { perAddress: 256, inAll: 4000, unit: LIMIT_TEXTS.analyses },
};

const REVIEWS: FairQueueLimits = { ...ANALYSES, places: { ...JOBS.places, unit: LIMIT_TEXTS.reviews } };

const STEPS: FairQueueLimits = {
  running: { perAddress: 1, inAll: 2 },
  places: { perAddress: 1000, inAll: 4000, unit: LIMIT_TEXTS.heavyReads },
};
/** After a step its place stays empty for this part of the time that it took, so that a command gets right through. */
const REST = 1 / 4;

/** Bounds the work whose cost grows with a log or an edition, so that it takes neither all the time nor all the memory. */
@Injectable()
export class WorkloadService {
  private readonly jobs = new FairQueue(JOBS);
  private readonly trials = new FairQueue(TRIALS);
  private readonly analyses = new FairQueue(ANALYSES);
  private readonly reviews = new FairQueue(REVIEWS);
  private readonly steps = new FairQueue(STEPS);

  /** For work that holds much memory from first to last. It must pace itself, and heed the caller's signal. */
  job<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    return this.jobs.run(caller, work);
  }

  /** A job that always takes seconds. Trials have their own queue, since other jobs mostly take milliseconds. */
  trial<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    return this.trials.run(caller, work);
  }

  /** For judging one position on another thread. */
  analysis<Result>(asker: Asker, work: () => Promise<Result>): Promise<Result> {
    return this.analyses.run(asker, work);
  }

  /** For judging a whole game on another thread. It takes seconds, so no position waits behind it. */
  review<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    return this.reviews.run(caller, work);
  }

  /** For one short piece of work, such as a page of a log. */
  step<Result>(caller: Caller, work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const workAndRest = async (): Promise<void> => {
        const began = performance.now();
        await Promise.resolve().then(work).then(resolve, reject);
        await sleep((performance.now() - began) * REST);
      };
      this.steps.run(caller, workAndRest).catch(reject);
    });
  }

  /** For a download or a listener, which has a limit of its own: its steps wait, but are never refused. */
  admit(caller: Caller): void {
    this.steps.admit(caller);
  }

  /** A step, unless it looks at few events. */
  read<Result>(caller: Caller, events: number, work: () => Promise<Result>): Promise<Result> {
    return events <= SMALL_READ_EVENTS ? work() : this.step(caller, work);
  }

  /** Reads each page when it is asked for, so a reader who stops holds no place. `events` is the most in them all. */
  async *pages<Page>(caller: Caller, events: number, pages: AsyncIterator<Page>): AsyncGenerator<Page> {
    for (;;) {
      const next = await this.read(caller, events, () => pages.next());
      if (next.done) return;
      yield next.value;
    }
  }
}
