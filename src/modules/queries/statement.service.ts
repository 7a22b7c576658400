import { Injectable } from '@nestjs/common';
import { endsCommand, type Game } from '../../domain/index.js';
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
import { KeptBooks, stretchOf, type Checkpoint } from './kept-books.js';

/** Statements are stored nowhere: each is drawn up from the log, after the nearest books that are in memory. */
@Injectable()
export class StatementService {
  private readonly kept = new KeptBooks();

  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly workload: WorkloadService,
  ) {}

  async list(caller: Caller, game: Game, query: HoldingsQuery): Promise<Page<Statement>> {
    const asked = await this.loader.asOf(game, query);
    const bookkeeper = await this.workload.job(caller, () => this.book(caller, asked));
    return byPlace(bookkeeper.statements(caller.language), query);
  }

  private async book(caller: Caller, game: Game): Promise<Bookkeeper> {
    const { id, version } = game.state;
    const from = await this.checkpointFor(game);
    const [bookkeeper, pacer] = [new Bookkeeper(game.board, from?.books), new Pacer(caller.signal)];
    let read = from?.version ?? 0;
    let stretch = stretchOf(read);
    for await (const page of this.store.pages(id, read, version)) {
      for (const event of asLogged(page)) {
        bookkeeper.take(event);
        if (endsCommand(event) && stretchOf(event.version) > stretch) {
          stretch = stretchOf(event.version);
          this.kept.keep(id, { books: bookkeeper.books(), version: event.version, hash: event.hash });
        }
        if (pacer.isDue) await pacer.pause();
      }
      read += page.length;
    }
    // It was purged meanwhile.
    if (read < version) throw gameNotFound();
    return bookkeeper;
  }

  private async checkpointFor({ state }: Game): Promise<Checkpoint | undefined> {
    const checkpoint = this.kept.upTo(state);
    return checkpoint && (await this.store.isInLog(state.id, checkpoint)) ? checkpoint : undefined;
  }
}
