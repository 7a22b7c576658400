import { Injectable } from '@nestjs/common';
import { sqlState } from '../../../database/errors.js';
import type { Caller } from '../../../http/caller.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { LeagueRepository } from './league.repository.js';

const READ_ONLY = '25006';

/**
 * Keeps a club's leagues equal to its results, counted in the order of finishing. A rating depends on that order, so a
 * result that comes late, is undone, struck or purged takes back all later ones, which are then counted again.
 */
@Injectable()
export class LeagueUpdateService {
  constructor(
    private readonly leagues: LeagueRepository,
    private readonly workload: WorkloadService,
  ) {}

  /**
   * Before a league is read, so that no command pays for it. What is done stays if the caller hangs up. False if the stored
   * league cannot catch up: the database is read-only, or results that were just counted change again, as in a rebuild.
   */
  async bringUpToDate(caller: Caller, clubId: string): Promise<boolean> {
    if (!(await this.leagues.hasChanges(clubId))) return true;
    try {
      for (let countedTo = ''; ;) {
        const progress = await this.workload.step(caller, () => this.leagues.advance(clubId));
        if (!progress) return true;
        if (progress.from < countedTo) return false;
        if (progress.next > progress.from) countedTo = progress.next;
      }
    } catch (error) {
      if (sqlState(error) === READ_ONLY) return false;
      throw error;
    }
  }
}
