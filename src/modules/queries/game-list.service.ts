import { Injectable } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import type { Page } from '../../http/paging.js';
import { searchWords } from '../../projections/search-words.js';
import { WorkloadService } from '../limits/workload.service.js';
import { GameListRepository, type GameSummary } from './game-list.repository.js';
import type { GameFilter } from './game-list.sql.js';
import { GameSearchRepository, type Scanned } from './game-search.repository.js';

@Injectable()
export class GameListService {
  constructor(
    private readonly games: GameListRepository,
    private readonly index: GameSearchRepository,
    private readonly workload: WorkloadService,
  ) {}

  async find(caller: Caller, filter: GameFilter, limit: number): Promise<Page<GameSummary>> {
    if (!filter.q?.trim() && !filter.player) return this.games.newest(filter, limit);
    return this.games.withIds(await this.search(caller, filter, limit + 1), limit);
  }

  /**
   * The ids of the newest `count` games that match `q` and `player`. A common name fills its page from the newest games,
   * and a rare one has few entries in the indexes. A search that is neither reads on through the list. Each statement is
   * bounded, and waits for its turn.
   */
  async search(caller: Caller, filter: GameFilter, count: number): Promise<string[]> {
    if (filter.q?.trim() && searchWords(filter.q).length === 0) return [];
    const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => this.workload.step(caller, work);
    let { found, after } = await inTurn(() => this.index.scan(filter, count));
    if (found.length === count || after === undefined) return found;

    for (const lookup of this.index.lookups(filter)) {
      const candidates = await inTurn(lookup);
      if (candidates) return inTurn(() => this.index.among(candidates, filter, count));
    }
    while (found.length < count && after !== undefined) {
      const part: Scanned = await inTurn(() => this.index.scan({ ...filter, after }, count - found.length));
      [found, after] = [[...found, ...part.found], part.after];
    }
    return found;
  }
}
