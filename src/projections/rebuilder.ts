import { Inject, Injectable } from '@nestjs/common';
import { Editions } from '../editions/editions.js';
import { EventStore } from '../event-store/event-store.js';
import { asLogged } from '../games/log.js';
import type { Database } from '../platform/database/database.js';
import { causeOf, isDatabaseAway } from '../platform/database/errors.js';
import { DATABASE } from '../platform/injection.js';
import { DERIVED_TABLES, HistoryProjector, projectState } from './project.js';

const IDS_AT_ONCE = 500;
const MAX_FAILURES_LISTED = 100;

export interface RebuildReport {
  games: number;
  events: number;
  /** These keep their old rows. */
  failed: { game: string; cause: string }[];
}

/** Makes the derived tables again from the log: one game a transaction, so play goes on in all the others. */
@Injectable()
export class Rebuilder {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly store: EventStore,
    private readonly editions: Editions,
  ) {}

  /** One game, or else all. A game that fails does not stop the rest. */
  async rebuild(only?: string): Promise<RebuildReport> {
    const report: RebuildReport = { games: 0, events: 0, failed: [] };
    const games = only === undefined ? this.allGames() : [only].values();
    // One game is folded while PostgreSQL reads or writes the other. The embedded database runs in this thread.
    const lanes = this.database.embedded ? [games] : [games, games];
    await Promise.all(lanes.map((lane) => this.rebuildEach(lane, report)));
    return report;
  }

  private async rebuildEach(games: AsyncIterable<string> | Iterable<string>, report: RebuildReport): Promise<void> {
    for await (const game of games) {
      try {
        const events = await this.rebuildGame(game);
        report.games += events > 0 ? 1 : 0;
        report.events += events;
      } catch (error) {
        if (isDatabaseAway(error)) throw error;
        if (report.failed.length === MAX_FAILURES_LISTED) break;
        report.failed.push({ game, cause: causeOf(error) });
      }
    }
  }

  /** Gives the length of the log, which is 0 if there is no such game. */
  private async rebuildGame(game: string): Promise<number> {
    let events = 0;
    await this.store.rewrite(game, DERIVED_TABLES, async ({ prisma, version, pages, write }) => {
      const history = new HistoryProjector();
      for await (const page of pages()) await write(history.take(asLogged(page)));
      const { state } = history;
      if (state.version !== version) throw new Error(`The log ends at version ${state.version}, not ${version}`);
      await write(projectState({ state, board: await this.editions.board(state.setup.edition, prisma) }));
      events = version;
    });
    return events;
  }

  private async *allGames(): AsyncGenerator<string> {
    for (let last: string | undefined; ;) {
      const games = await this.database.prisma.game.findMany({
        select: { id: true },
        where: { id: { gt: last } },
        orderBy: { id: 'asc' },
        take: IDS_AT_ONCE,
      });
      if (games.length === 0) return;
      for (const { id } of games) yield (last = id);
    }
  }
}
