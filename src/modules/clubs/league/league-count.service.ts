import { Injectable } from '@nestjs/common';
import type { Caller } from '../../../http/caller.js';
import { Pacer } from '../../../json/pacer.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { ALL_SEASONS, LeagueRepository } from './league.repository.js';
import type { Tally } from '../../../league/lines.js';

export type MemberTally = Tally & { id: string };

/** The order of a league: by rating and then by id, both descending. */
export function bestFirst(a: Pick<MemberTally, 'id' | 'rating'>, b: Pick<MemberTally, 'id' | 'rating'>): number {
  return b.rating - a.rating || Number(a.id < b.id) - Number(a.id > b.id);
}

/** Counts a league from the club's results and writes nothing. It serves while the stored league cannot catch up. */
@Injectable()
export class LeagueCountService {
  constructor(
    private readonly leagues: LeagueRepository,
    private readonly workload: WorkloadService,
  ) {}

  count(caller: Caller, clubId: string, season: string): Promise<MemberTally[]> {
    return this.workload.job(caller, async () => {
      const { afterGame, NO_GAMES } = await import('../../../league/ratings.js');
      const [tallies, pacer] = [new Map<string, MemberTally>(), new Pacer(caller.signal)];
      const tallyOf = (id: string): MemberTally => tallies.get(id) ?? { id, ...NO_GAMES };
      for await (const result of this.leagues.results(clubId)) {
        await pacer.pause();
        if (season !== ALL_SEASONS && result.season !== season) continue;
        const players = result.members.map((player) => [tallyOf(player.member), player] as const);
        for (const tally of afterGame(players)) tallies.set(tally.id, tally);
      }
      return [...tallies.values()].sort(bestFirst);
    });
  }
}
