import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import type { Caller } from '../../../http/caller.js';
import { Pacer } from '../../../json/pacer.js';
import type { ResultRow } from '../../../projections/club-games.js';
import { plain } from '../../../projections/projection.js';
import { WorkloadService } from '../../limits/workload.service.js';
import type { Tally } from './ratings.js';
import { ALL_SEASONS, RESULTS_AT_ONCE } from './league-update.service.js';

export type MemberTally = Tally & { id: string };

/** The order of a table: by rating and then by id, both descending. */
export function bestFirst(a: Pick<MemberTally, 'id' | 'rating'>, b: Pick<MemberTally, 'id' | 'rating'>): number {
  return b.rating - a.rating || Number(a.id < b.id) - Number(a.id > b.id);
}

/** Counts a table from the club's results and writes nothing. It serves while the stored table cannot catch up. */
@Injectable()
export class LeagueCountService {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly workload: WorkloadService,
  ) {}

  count(caller: Caller, clubId: string, season: string): Promise<MemberTally[]> {
    return this.workload.job(caller, async () => {
      const { afterGame, NO_GAMES } = await import('./ratings.js');
      const [tallies, pacer] = [new Map<string, MemberTally>(), new Pacer(caller.signal)];
      const tallyOf = (id: string): MemberTally => tallies.get(id) ?? { id, ...NO_GAMES };
      for await (const result of this.results(clubId)) {
        await pacer.pause();
        if (season !== ALL_SEASONS && result.season !== season) continue;
        const players = result.members.map((player) => [tallyOf(player.member), player] as const);
        for (const tally of afterGame(players)) tallies.set(tally.id, tally);
      }
      return [...tallies.values()].sort(bestFirst);
    });
  }

  private async *results(clubId: string): AsyncGenerator<ResultRow> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const results: ResultRow[] = plain(
        await this.database.prisma.clubResult.findMany({
          where: { clubId, place: { gt: after } },
          orderBy: { place: 'asc' },
          take: RESULTS_AT_ONCE,
        }),
      );
      yield* results;
      after = results[RESULTS_AT_ONCE - 1]?.place;
    }
  }
}
