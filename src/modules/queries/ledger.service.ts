import { Injectable } from '@nestjs/common';
import type { GameState } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { byVersion, MAX_PAGE, type Page } from '../../http/paging.js';
import { gameNotFound } from '../auth/problems.js';
import { WorkloadService } from '../limits/workload.service.js';
import type { LedgerQuery } from './dto/ledger.dto.js';
import { GameRowsRepository, type LedgerEntry } from './game-rows.repository.js';

/** Reads a game's ledger, up to the version that the caller was admitted at. */
@Injectable()
export class LedgerService {
  constructor(
    private readonly rows: GameRowsRepository,
    private readonly store: EventStore,
    private readonly workload: WorkloadService,
  ) {}

  async page(caller: Caller, { id, version }: GameState, query: LedgerQuery): Promise<Page<LedgerEntry>> {
    const { limit = MAX_PAGE, after = 0, fromVersion = 0, account, holder, reason } = query;
    const toVersion = Math.min(query.toVersion ?? version, version);
    // A filter may have to look at every row to fill a page.
    const looksAt = Math.min(toVersion - Math.max(after, fromVersion), account || holder || reason ? Infinity : limit);
    const read = (): Promise<LedgerEntry[]> => this.rows.ledger(id, { ...query, toVersion }, limit + 1);
    return byVersion(await this.workload.read(caller, looksAt, read), limit);
  }

  /** Fails if the game is purged meanwhile, so that half a ledger is never taken for the whole. */
  async *pages(caller: Caller, state: GameState, query: LedgerQuery): AsyncGenerator<LedgerEntry[]> {
    let { after } = query;
    do {
      const { items, next } = await this.page(caller, state, { ...query, after });
      yield items;
      after = next === null ? undefined : Number(next);
    } while (after !== undefined);
    if ((await this.store.version(state.id)) === null) throw gameNotFound();
  }
}
