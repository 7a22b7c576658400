import { Injectable } from '@nestjs/common';
import type { Game } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { byPlace, type Page } from '../../http/paging.js';
import { Pacer } from '../../json/pacer.js';
import { asLogged } from '../../log/logged-event.js';
import { Bookkeeper } from '../../statement/bookkeeper.js';
import type { Statement } from '../../statement/statement.js';
import { gameNotFound } from '../auth/problems.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import type { HoldingsQuery } from './dto/holdings.dto.js';

/** Statements are stored nowhere: each is drawn up from the log's first event. */
@Injectable()
export class StatementService {
  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly workload: WorkloadService,
  ) {}

  async list(caller: Caller, game: Game, query: HoldingsQuery): Promise<Page<Statement>> {
    const { id, version } = (await this.loader.asOf(game, query)).state;
    return this.workload.job(caller, async () => {
      const [bookkeeper, pacer] = [new Bookkeeper(game.board), new Pacer(caller.signal)];
      let read = 0;
      for await (const page of this.store.pages(id, 0, version)) {
        for (const event of asLogged(page)) {
          bookkeeper.take(event);
          if (pacer.isDue) await pacer.pause();
        }
        read += page.length;
      }
      // It was purged meanwhile.
      if (read < version) throw gameNotFound();
      return byPlace(bookkeeper.statements(caller.language), query);
    });
  }
}
