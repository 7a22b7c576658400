import { Injectable } from '@nestjs/common';
import { causeOf, isDatabaseAway } from '../../database/errors.js';
import { GAME_TABLES } from '../../database/tables.js';
import { endsCommand } from '../../domain/index.js';
import { EventStore, type Rewrite } from '../../event-store/event-store.js';
import { headOf, NO_HEAD, type Head } from '../../event-store/head.js';
import { readLog } from '../../event-store/read-log.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { isHistory, type Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import { projectClubGame } from '../../projections/club-games.js';
import { readClub } from '../../projections/game-club.js';
import { HistoryProjector, projectState } from '../../projections/project.js';
import { STALE_PROJECTIONS } from '../../projections/stale-projections.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import { turnReminder } from '../games/announcements.js';
import { ProjectionsRepository } from './projections.repository.js';

/** In one transaction. The embedded database serves nobody else meanwhile. */
const EVENTS_AT_ONCE = { embedded: 1000, server: 20_000 };
const DERIVED_TABLES = GAME_TABLES.filter(({ data }) => data === 'derived');
const HISTORY_TABLES = DERIVED_TABLES.filter(isHistory);
/** The list of stale projections is read as it is cleared. */
const REPLACED_TABLES = DERIVED_TABLES.filter(({ name }) => name !== STALE_PROJECTIONS.name);
const MAX_FAILURES_LISTED = 100;

export interface RebuildReport {
  games: number;
  events: number;
  /** These keep their old rows. */
  failed: { game: string; cause: string }[];
}

/** The ledger and the snapshots of a stretch of a log, which ends at `head`. */
interface Stretch {
  after?: number;
  head: Head;
  writes: Write[];
}

async function checkStillThere(prisma: Queryable, game: string, { version, hash }: Head): Promise<void> {
  const [event] = await readLog(prisma, game, { after: version - 1, limit: 1 });
  if (event?.hash !== hash) throw new Error('A failover took back a part of the log meanwhile');
}

/** Makes the derived tables again from the log, in short transactions, so that play goes on. */
@Injectable()
export class RebuildService {
  constructor(
    private readonly projections: ProjectionsRepository,
    private readonly store: EventStore,
    private readonly editions: EditionsRepository,
  ) {}

  /** One game, or else all. A game that fails does not stop the rest. */
  async rebuild(only?: string): Promise<RebuildReport> {
    const report: RebuildReport = { games: 0, events: 0, failed: [] };
    const games = only === undefined ? this.projections.allGames() : [only].values();
    // One game is folded while PostgreSQL reads or writes the other. The embedded database has one connection.
    const lanes = this.projections.embedded ? [games] : [games, games];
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

  /**
   * Gives the length of the log, which is 0 if there is no such game. The whole log is folded before anything is
   * written, so a game that fails keeps its rows.
   */
  private async rebuildGame(game: string): Promise<number> {
    const known = await this.store.version(game);
    if (known === null) return 0;
    const history = new HistoryProjector();
    const { earlier, last } = await this.fold(game, known, history);
    if (history.state.version !== known)
      throw new Error(`The log ends at version ${history.state.version}, not ${known}`);
    const board = await this.editions.board(history.state.setup.edition);

    for (const { after, head, writes } of earlier) {
      const replace = async ({ prisma, write }: Rewrite): Promise<void> => {
        await checkStillThere(prisma, game, head);
        await write(writes);
      };
      if (!(await this.store.rewrite(game, HISTORY_TABLES, replace, { after, upTo: head.version }))) return 0;
    }
    const finish = async ({ prisma, version, pages, write }: Rewrite): Promise<void> => {
      await checkStillThere(prisma, game, last.head);
      if (version > known) for await (const page of pages(known)) last.writes.push(...history.take(asLogged(page)));
      const { state } = history;
      const club = await readClub(prisma, game);
      const ofClub = projectClubGame(club, null, state);
      if ((await this.projections.unlist(prisma, game)) && club) ofClub.push(turnReminder(club, state));
      await write([...last.writes, ...projectState({ state, board }), ...ofClub]);
    };
    return (await this.store.rewrite(game, REPLACED_TABLES, finish, { after: last.after })) ? history.state.version : 0;
  }

  private async fold(
    game: string,
    upTo: number,
    history: HistoryProjector,
  ): Promise<{ earlier: Stretch[]; last: Stretch }> {
    const length = this.projections.embedded ? EVENTS_AT_ONCE.embedded : EVENTS_AT_ONCE.server;
    const earlier: Stretch[] = [];
    let last: Stretch = { head: NO_HEAD, writes: [] };
    for await (const page of this.store.pages(game, 0, upTo)) {
      if (last.head.version - (last.after ?? 0) >= length) {
        earlier.push(last);
        last = { after: last.head.version, head: last.head, writes: [] };
      }
      const events = asLogged(page);
      last.writes.push(...history.take(events));
      // The rows of a command that the page cuts through come with the next page.
      const closing = events.filter(endsCommand);
      if (closing.length > 0) last.head = headOf(closing);
    }
    return { earlier, last };
  }
}
