import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { isNotModified } from '../../http/etag.js';
import { writeExport } from '../../log/export-file.js';
import type { Receipt } from '../../log/receipt.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { gameNotFound } from '../auth/problems.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService, type Moment } from '../games/game-loader.service.js';
import { weightOf } from '../limits/read-weight.js';
import { ResponseLimiter } from '../limits/response-limiter.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { SigningKeyService } from './signing-key.service.js';

@Injectable()
export class ExportService {
  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly keys: SigningKeyService,
    private readonly workload: WorkloadService,
    private readonly answers: ResponseLimiter,
  ) {}

  /**
   * The receipt that the service gave, or would have given, at that moment. A copy's always names the copy, since
   * anybody can import a log that claims to be another game's.
   */
  async receiptAt(game: LoadedGame, moment: Moment): Promise<Receipt> {
    const { id, version, status } = (await this.loader.asOf(game, moment)).state;
    const [last] = version === game.state.version ? [game] : await this.loader.events(id, version, version);
    if (!last) throw gameNotFound();
    return this.keys.receipt({ game: id, version, hash: last.hash, status });
  }

  async send(caller: Caller, reply: FastifyReply, game: LoadedGame): Promise<void> {
    const receipt = await this.receiptAt(game, {});
    if (isNotModified(reply.request, reply, `export ${receipt.signature}`)) return reply.status(304).send();
    const weight = weightOf(game.size, receipt.version);
    await this.answers.download(caller, reply, {
      name: `finans-${receipt.game}.json`,
      type: 'application/json; charset=utf-8',
      events: weight,
      pieces: writeExport(game.board.edition, this.pagesUpTo(caller, receipt, weight), receipt),
    });
  }

  /** Breaks the answer off if the game is purged meanwhile, so that half a log is never taken for a whole export. */
  private async *pagesUpTo(caller: Caller, { game, version }: Receipt, weight: number): AsyncGenerator<StoredEvent[]> {
    yield* this.workload.pages(caller, weight, this.store.pages(game, 0, version));
    if ((await this.store.version(game)) === null) throw gameNotFound();
  }
}
