import { MessageChannel } from 'node:worker_threads';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Advice, Chances } from '../../analysis/index.js';
import { LOGGER } from '../../config/injection.js';
import type { Game, GameEvent, Language, PostedCommand } from '../../domain/index.js';
import { ANALYSES_AT_ONCE } from '../limits/workload.service.js';
import { ThreadPool } from './thread-pool.js';
import type { Log } from './thread.js';

const LONGEST_MS = { position: 20_000, review: 300_000 };

/** The evaluator, off the main thread. Reviews have threads of their own. Callers take turns in `WorkloadService` first. */
@Injectable()
export class AnalysisThreads implements OnApplicationShutdown {
  private readonly positions: ThreadPool;
  private readonly reviews: ThreadPool;

  constructor(@Inject(LOGGER) logger: Logger) {
    this.positions = new ThreadPool(ANALYSES_AT_ONCE, LONGEST_MS.position, logger);
    this.reviews = new ThreadPool(ANALYSES_AT_ONCE, LONGEST_MS.review, logger);
  }

  chances(game: Game): Promise<Chances> {
    return this.ask('chances', game);
  }

  advice(game: Game, seat: number, language: Language): Promise<Advice[]> {
    return this.ask('advice', game, { seat, language });
  }

  move(game: Game, seat: number): Promise<PostedCommand> {
    return this.ask('move', game, { seat });
  }

  /** Gives `Findings` as JSON. A page is read only when the thread is ready for it. */
  async review({ state, board }: Game, pages: AsyncIterator<GameEvent[], void>, signal: AbortSignal): Promise<string> {
    const { port1: ours, port2: port } = new MessageChannel();
    const stop = new AbortController();
    const sendPage = async (): Promise<void> => ours.postMessage((await pages.next()).value ?? []);
    ours.on('message', () => void sendPage().catch((error: unknown) => stop.abort(error)));
    const log: Log = { hash: state.setup.edition, edition: board.edition, port };
    try {
      const options = { signal: AbortSignal.any([signal, stop.signal]), transferList: [port] };
      return (await this.reviews.run('review', log, options)) as string;
    } finally {
      ours.close();
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.positions.close(), this.reviews.close()]);
  }

  private async ask<Answer>(name: string, { state, board }: Game, more: object = {}): Promise<Answer> {
    const answer = await this.positions.run(name, { state, ...more });
    return (answer ?? (await this.positions.run(name, { state, ...more, edition: board.edition }))) as Answer;
  }
}
