import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import { causeOf } from '../../database/errors.js';
import { fold, type Board, type GameState } from '../../domain/index.js';
import { logPages } from '../../event-store/read-log.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import { CLUB_RESULTS, resultRows } from '../../projections/club-games.js';
import { readClub } from '../../projections/game-club.js';
import { LEDGER } from '../../projections/ledger.js';
import { HistoryProjector, PROJECTIONS } from '../../projections/project.js';
import { latestSnapshot } from '../../projections/snapshots.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import { ProjectionsRepository, type Stale } from './projections.repository.js';
import { RebuildService } from './rebuild.service.js';

/** A ledger takes a whole log, and a batch keeps its games locked until it is done. */
const EVENTS_AT_ONCE = 20_000;

const BEFORE_ALL: Stale = { game: '00000000-0000-0000-0000-000000000000', table: '', edition: '', events: 0 };

async function stateAt(transaction: Queryable, game: string, version: number): Promise<GameState> {
  let state = await latestSnapshot(transaction, game, version);
  for await (const page of logPages(transaction, game, state?.version ?? 0, version))
    state = fold(state, asLogged(page));
  if (state?.version !== version) throw new Error(`The log does not reach version ${version}`);
  return state;
}

async function ledgerUpTo(transaction: Queryable, game: string, version: number): Promise<Write> {
  const history = new HistoryProjector();
  const put: object[] = [];
  for await (const page of logPages(transaction, game, 0, version)) put.push(...history.take(asLogged(page))[0].put);
  if (history.state.version !== version) throw new Error(`The log does not reach version ${version}`);
  return { table: LEDGER, put };
}

async function rowsOf(transaction: Queryable, { game, table }: Stale, version: number, board: Board): Promise<Write> {
  if (table === LEDGER.name) return ledgerUpTo(transaction, game, version);
  if (table === CLUB_RESULTS.name) {
    const club = await readClub(transaction, game);
    return { table: CLUB_RESULTS, put: club ? resultRows(club, await stateAt(transaction, game, version)) : [] };
  }
  const projection = PROJECTIONS.find((candidate) => candidate.table.name === table);
  if (!projection) throw new Error('There is no such projection');
  return { table: projection.table, put: projection.rows({ state: await stateAt(transaction, game, version), board }) };
}

/** Those of the first that take few enough events together, and at least one. */
function shortBatch(stale: Stale[]): Stale[] {
  let events = 0;
  return stale.filter((next, place) => (events += next.events) <= EVENTS_AT_ONCE || place === 0);
}

/**
 * Makes the projections that a migration or a restore has listed in `stale_projections`, before the service listens.
 * Each batch commits with its removal from the list, so a start that is cut short loses nothing.
 */
@Injectable()
export class BackfillService implements OnModuleInit {
  constructor(
    private readonly projections: ProjectionsRepository,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly editions: EditionsRepository,
    private readonly rebuilder: RebuildService,
  ) {}

  async onModuleInit(): Promise<void> {
    const projections = await this.projections.countStale();
    if (projections === 0) return;
    this.logger.info({ projections }, 'Bringing projections up to date before listening');
    const began = performance.now();
    await this.rebuildRestored();
    for (let last: Stale | undefined = BEFORE_ALL; last;) last = await this.refreshBatch(last);
    const seconds = Math.round(performance.now() - began) / 1000;
    this.logger.info({ left: await this.projections.countStale(), seconds }, 'Brought projections up to date');
  }

  /** A damaged game keeps its place in the list, and does not keep the service from starting. */
  private async rebuildRestored(): Promise<void> {
    for (let after: string | undefined = BEFORE_ALL.game; after !== undefined;) {
      const batch: string[] = await this.projections.restored(after);
      for (const gameId of batch) {
        const { failed } = await this.rebuilder.rebuild(gameId);
        for (const failure of failed) this.logger.error(failure, 'A restored game could not be rebuilt');
      }
      after = batch.at(-1);
    }
  }

  /** Gives the last of the batch. */
  private async refreshBatch(after: Stale): Promise<Stale | undefined> {
    const batch = shortBatch(await this.projections.stale(after));
    // Before the transaction, which takes the embedded database's only connection.
    const boards = await Promise.allSettled(batch.map(({ edition }) => this.editions.board(edition)));
    await this.projections.transaction(async (transaction) => {
      for (const [place, stale] of batch.entries()) await this.refresh(transaction, stale, boards[place]);
    });
    return batch.at(-1);
  }

  /** Under the game's lock, so other instances may play or do the same meanwhile. */
  private async refresh(transaction: Queryable, stale: Stale, board?: PromiseSettledResult<Board>): Promise<void> {
    const { game, table } = stale;
    const version = await this.projections.lockStale(transaction, stale);
    if (version === undefined) return;
    let write: Write;
    try {
      if (board?.status !== 'fulfilled') throw board?.reason;
      write = await rowsOf(transaction, stale, version, board.value);
    } catch (error) {
      // A damaged game keeps its old rows and its place in the list, and does not keep the service from starting.
      return this.logger.error({ game, table, cause: causeOf(error) }, 'A projection could not be brought up to date');
    }
    await this.projections.replace(transaction, stale, write);
  }
}
