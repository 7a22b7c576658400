import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../http/caller.js';
import { CSV, sendCsv } from '../../http/csv.js';
import { isNotModified } from '../../http/etag.js';
import type { LoadedGame } from '../games/game-cache.js';
import { withNames } from '../games/shown-names.js';
import { ResponseLimiter } from '../limits/response-limiter.service.js';
import type { LedgerQuery } from './dto/ledger.dto.js';
import { ledgerCsv } from './ledger-csv.js';
import { LedgerService } from './ledger.service.js';
import type { LedgerEntry } from './game-rows.repository.js';

/** Sends the ledger as a CSV file: one page at once, and a longer one as a download. */
@Injectable()
export class LedgerFileService {
  constructor(
    private readonly reader: LedgerService,
    private readonly answers: ResponseLimiter,
  ) {}

  async send(caller: Caller, reply: FastifyReply, game: LoadedGame, query: LedgerQuery): Promise<void> {
    const { state } = withNames(game);
    const names = state.players.map((player) => player.name);
    const [name, language] = [`ledger-${state.id}.csv`, caller.language];
    const csvOf = (entries: LedgerEntry[], isFirst: boolean): string =>
      ledgerCsv(entries, state, language, query.account !== undefined, isFirst);
    // A page that is not all is dropped and read again, so that a download holds nothing while it waits.
    const all = await this.reader
      .page(caller, state, query)
      .then(({ items, next }) => (next === null || query.limit !== undefined ? items : null));
    if (all) {
      sendCsv(reply, name, csvOf(all, true));
    } else if (isNotModified(reply.request, reply, JSON.stringify(['ledger 3', game.hash, names, language, query]))) {
      // The tag goes out before the file is made, so it is a hash of what the file is made from. The number goes up with the columns.
      reply.status(304).send();
    } else {
      const pages = this.reader.pages(caller, state, query);
      async function* pieces(): AsyncGenerator<string> {
        let written = 0;
        for await (const page of pages) yield csvOf(page, written++ === 0);
      }
      await this.answers.download(caller, reply, { name, type: CSV, events: state.version, pieces: pieces() });
    }
  }
}
