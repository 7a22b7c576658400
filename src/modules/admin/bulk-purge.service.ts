import { Injectable } from '@nestjs/common';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Caller } from '../../http/caller.js';
import { HiddenGamesRepository } from '../auth/hidden-games.repository.js';
import { HidingService } from '../games/hiding.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { BackupService } from './backup.service.js';
import { BulkPurgeRepository, type EndedGame, type PurgeFilter } from './bulk-purge.repository.js';
import { MAX_PURGED, PurgeDto } from './dto/purge.dto.js';
import { PurgeService } from './purge.service.js';

export interface PurgeReport {
  dryRun: boolean;
  purged: string[];
  hidden: number;
  remaining: number;
}

/** Purges old games one by one, each in short transactions of its own. It stops when the caller hangs up. */
@Injectable()
export class BulkPurgeService {
  constructor(
    private readonly repository: BulkPurgeRepository,
    private readonly purges: PurgeService,
    private readonly hiding: HidingService,
    private readonly hidden: HiddenGamesRepository,
    private readonly backups: BackupService,
    private readonly workload: WorkloadService,
  ) {}

  async run(caller: Caller, { dryRun = false, limit = MAX_PURGED, ...filter }: PurgeDto): Promise<PurgeReport> {
    const { games, remaining } = await this.find(caller, filter, limit);
    const [purged, hidden] = [[] as string[], new Set<string>()];
    for (const game of games) {
      caller.signal.throwIfAborted();
      const copies = await (dryRun ? this.visibleCopies(game) : this.purge(game, filter));
      if (copies) purged.push(game);
      for (const copy of copies ?? []) hidden.add(copy);
    }
    for (const game of purged) hidden.delete(game);
    return { dryRun, purged, hidden: hidden.size, remaining };
  }

  private async find(
    caller: Caller,
    filter: PurgeFilter,
    limit: number,
  ): Promise<{ games: string[]; remaining: number }> {
    const games: string[] = [];
    let [count, part] = [0, [] as EndedGame[]];
    do {
      const after = part.at(-1);
      part = await this.workload.step(caller, () => this.repository.ended(filter, after));
      for (const { id, matches } of part) if (matches && ++count <= limit) games.push(id);
    } while (part.length > 0);
    return { games, remaining: count - games.length };
  }

  private purge(game: string, filter: PurgeFilter): Promise<string[] | null> {
    const mayGo = (transaction: Queryable): Promise<boolean> => this.repository.stillMatches(game, filter, transaction);
    return this.backups.outsideBackup(async () =>
      // Asked here too, so that a game which is spared keeps its copies in view.
      (await this.repository.stillMatches(game, filter)) ? this.purges.purge(game, mayGo) : null,
    );
  }

  private async visibleCopies(game: string): Promise<string[]> {
    const copies = await this.hiding.copiesOf(game);
    const hidden = await this.hidden.among(copies);
    return copies.filter((copy) => !hidden.has(copy));
  }
}
