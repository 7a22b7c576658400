import { Injectable } from '@nestjs/common';
import type { Caller } from '../../../http/caller.js';
import { Pacer } from '../../../json/pacer.js';
import type { Table } from '../../../league/table.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { ALL_SEASONS, LeagueRepository } from './league.repository.js';

/** Counts a league from the club's results and writes nothing. It serves while the stored league cannot catch up. */
@Injectable()
export class LeagueCountService {
  constructor(
    private readonly leagues: LeagueRepository,
    private readonly workload: WorkloadService,
  ) {}

  count(caller: Caller, clubId: string, season: string): Promise<Table> {
    return this.workload.job(caller, async () => {
      const { TableCounter } = await import('../../../league/table.js');
      const [counter, pacer] = [new TableCounter(), new Pacer(caller.signal)];
      for await (const result of this.leagues.results(clubId)) {
        await pacer.pause();
        if (season === ALL_SEASONS || result.season === season) counter.add(result);
      }
      return counter.table;
    });
  }
}
