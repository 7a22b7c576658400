import { extname } from 'node:path';
import type { TransferListItem } from 'node:worker_threads';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { Overloaded } from '../../event-store/overloaded.js';
import { shuttingDown } from '../../http/problem.js';

const IDLE_MS = 60_000;
const HEAP_MB = 512;

interface RunOptions {
  /** Ends the thread, and with it the boards that it has cached. */
  signal?: AbortSignal;
  transferList?: TransferListItem[];
}

/** Threads that run the exports of thread.ts. They start when they are needed, and end when they have been idle. */
export class ThreadPool {
  private pool?: Piscina<object, unknown>;
  private closed = false;

  constructor(
    private readonly threads: number,
    private readonly longestMs: number,
    private readonly logger: Logger,
  ) {}

  async run(name: string, task: object, { signal, transferList }: RunOptions = {}): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.closed) throw shuttingDown();
    this.pool ??= this.open(name);
    const stop = new AbortController();
    const onAbort = (): void => stop.abort(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    const timer = setTimeout(() => stop.abort(new Overloaded()), this.longestMs);
    try {
      return await this.pool.run(task, { name, signal: stop.signal, transferList });
    } catch (error) {
      stop.signal.throwIfAborted();
      throw this.closed ? shuttingDown() : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  /** A thread loads `name` as it starts. */
  private open(name: string): Piscina<object, unknown> {
    const pool = new Piscina<object, unknown>({
      // `npm run openapi` runs the source, where it is a .ts file.
      filename: new URL(`./thread${extname(import.meta.url)}`, import.meta.url).href,
      name,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    pool.on('error', (error) => this.logger.error({ err: error }, 'A thread failed between its tasks'));
    return pool;
  }
}
